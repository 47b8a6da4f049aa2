#include "client/game/sound/sound.h"

#include "client/game/platform/audio.h"
#include "client/game/platform/visibility.h"
#include "client/game/sound/cue.h"
#include "client/game/sound/mood.h"
#include "common/base/pool.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

enum { VOICES = 24, SIGNAL_VOICES = 8, FULL_SIDE = 255 };

typedef struct Voice {
    int channel; /* in the mixer, which follows from its slot */
    SoundEffect effect;
    Uint64 started_ms;
    double gain;
} Voice;

struct Sound {
    bool audible;
    Pool voices, signal_voices;
    Mix_Chunk chunks[EFFECT_COUNT];

    Mood mood;
    double music_gain;
    Music music; /* belongs to the mixer's thread */
    SDL_SpinLock order_lock;
    struct MusicOrder {
        MusicCue cue;
        float gain;
    } order;
};

static void mix_music(void *context, Uint8 *bytes, int size)
{
    Sound *sound = context;
    SDL_AtomicLock(&sound->order_lock);
    struct MusicOrder order = sound->order;
    SDL_AtomicUnlock(&sound->order_lock);
    music_render(&sound->music, order.cue, order.gain, (int16_t *)(void *)bytes,
                 size / (int)(EFFECT_CHANNELS * sizeof(int16_t)));
}

static bool open_device(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    /* With no changes allowed, SDL converts to whatever the device wants. */
    if (Mix_OpenAudioDevice(EFFECT_RATE_HZ, AUDIO_S16SYS, EFFECT_CHANNELS, audio_buffer_frames(),
                            NULL, 0) == 0)
        return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

Sound *sound_open(void)
{
    Sound *sound = allocate(1, sizeof *sound);
    sound->audible = open_device();
    if (!sound->audible)
        return sound;
    Mix_AllocateChannels(VOICES + SIGNAL_VOICES);
    pool_init(&sound->voices, (PoolDesc){sizeof(Voice), VOICES, .policy = POOL_RECYCLE});
    pool_init(&sound->signal_voices,
              (PoolDesc){sizeof(Voice), SIGNAL_VOICES, .policy = POOL_RECYCLE});
    for (SoundEffect effect = 0; effect < EFFECT_COUNT; effect++) {
        size_t count;
        int16_t *samples = effect_render(effect, &count);
        sound->chunks[effect] = (Mix_Chunk){.abuf = (Uint8 *)samples,
                                            .alen = (Uint32)(count * sizeof *samples),
                                            .volume = MIX_MAX_VOLUME};
    }
    Mix_HookMusic(mix_music, sound);
    return sound;
}

void sound_close(Sound *sound)
{
    if (sound->audible) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        for (SoundEffect effect = 0; effect < EFFECT_COUNT; effect++)
            free(sound->chunks[effect].abuf);
        pool_destroy(&sound->voices);
        pool_destroy(&sound->signal_voices);
    }
    free(sound);
}

void sound_update(Sound *sound, const FrameView *frame, Micros now)
{
    bool is_silent = visibility_is_hidden() || (frame && frame->is_silent);
    struct MusicOrder order = {mood_update(&sound->mood, frame, now),
                               is_silent ? 0 : (float)sound->music_gain};
    SDL_AtomicLock(&sound->order_lock);
    sound->order = order;
    SDL_AtomicUnlock(&sound->order_lock);
}

void sound_apply_preferences(Sound *sound, const Preferences *preferences)
{
    int percent = preferences->volume_percent;
    /* The ear hears a square law as even steps. */
    int volume = (MIX_MAX_VOLUME * percent * percent + 9999) / 10000;
    /* The game's volume covers the music too, so that 0 silences everything. */
    sound->music_gain = (double)volume / MIX_MAX_VOLUME * preferences->music_percent / 100;
    for (SoundEffect effect = 0; sound->audible && effect < EFFECT_COUNT; effect++)
        Mix_VolumeChunk(&sound->chunks[effect], volume);
}

/* Frees the voices that have finished, and says whether another has just begun this effect.
 * Several copies at once would only be louder, and would clip. */
static bool is_doubled(Pool *voices, SoundCue cue, Uint64 now_ms)
{
    enum { SAME_MOMENT_MS = 30 };
    bool doubled = false;
    POOL_EACH (Voice, voice, voices) {
        if (!Mix_Playing(voice->channel))
            pool_return(voices, voice);
        else if (voice->effect == cue.effect && now_ms - voice->started_ms < SAME_MOMENT_MS)
            doubled = doubled || voice->gain >= cue.gain;
    }
    return doubled;
}

static void play(Sound *sound, SoundCue cue)
{
    if (!sound->audible || cue.effect == EFFECT_COUNT)
        return;
    Uint64 now_ms = SDL_GetTicks64();
    bool is_signal = cue.effect >= EFFECT_FIRST_SIGNAL;
    Pool *voices = is_signal ? &sound->signal_voices : &sound->voices;
    if (is_doubled(voices, cue, now_ms))
        return;
    Voice *voice = pool_take(voices);
    int channel = (int)pool_handle(voice).index + (is_signal ? VOICES : 0);
    *voice = (Voice){channel, cue.effect, now_ms, cue.gain};
    Mix_HaltChannel(channel);
    Mix_Volume(channel, (int)(MIX_MAX_VOLUME * cue.gain));
    Mix_SetPanning(channel, (Uint8)(FULL_SIDE * fmin(1 - cue.pan, 1)),
                   (Uint8)(FULL_SIDE * fmin(1 + cue.pan, 1)));
    Mix_PlayChannel(channel, &sound->chunks[cue.effect], 0);
}

void sound_on_event(Sound *sound, const Event *event, Point listener, const RoomState *room)
{
    play(sound, cue_for(event, listener, room));
}

void sound_stop_effects(Sound *sound)
{
    if (sound->audible)
        Mix_HaltChannel(-1);
}

void sound_tick(Sound *sound)
{
    play(sound, (SoundCue){EFFECT_TICK, 1, 0});
}

uint64_t sound_started(const Sound *sound)
{
    return sound->voices.taken + sound->signal_voices.taken;
}
