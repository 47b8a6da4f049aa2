/* With ARCFIRE_RECORDINGS set to a folder, this leaves what it hears there as raw samples. */
#include "client/game/sound/effect.h"
#include "client/game/sound/mood.h"
#include "client/game/sound/sound.h"
#include "common/campaign/details.h"
#include "tests/support/test.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_FRAMES = 1000, WHOLE_THEME = 16 * BAR_STEPS };

typedef struct Levels {
    double peak, rms, mean, largest_jump; /* as shares of full scale */
    double treble;                        /* the RMS of the jumps from one sample to the next */
    int most_voices;
} Levels;

static Music music;
static int16_t last[EFFECT_CHANNELS];
static FILE *recording;

static int busy_voices(void)
{
    int count = 0;
    for (int i = 0; i < SYNTH_VOICES; i++)
        count += music.synth.voices[i].instrument != NULL;
    return count;
}

static Levels listen_to(MusicCue cue, float gain, int steps)
{
    Levels levels = {0};
    int chunks = steps * themes[cue.theme].step_frames / CHUNK_FRAMES;
    for (int chunk = 0; chunk < chunks; chunk++) {
        int16_t samples[CHUNK_FRAMES * EFFECT_CHANNELS];
        music_render(&music, cue, gain, samples, CHUNK_FRAMES);
        if (recording)
            fwrite(samples, sizeof samples, 1, recording);
        levels.most_voices = MAX(levels.most_voices, busy_voices());
        for (size_t i = 0; i < COUNT_OF(samples); i++) {
            double value = samples[i] / 32768.0, jump = value - last[i % 2] / 32768.0;
            last[i % 2] = samples[i];
            levels.peak = MAX(levels.peak, fabs(value));
            levels.largest_jump = MAX(levels.largest_jump, fabs(jump));
            levels.mean += value;
            levels.rms += value * value;
            levels.treble += jump * jump;
        }
    }
    double count = (double)chunks * CHUNK_FRAMES * EFFECT_CHANNELS;
    levels.mean /= count;
    levels.rms = sqrt(levels.rms / count);
    levels.treble = sqrt(levels.treble / count);
    return levels;
}

static void start_over(void)
{
    memset(&music, 0, sizeof music);
    memset(last, 0, sizeof last);
}

TEST(every_part_is_written_in_whole_bars)
{
    for (const Theme *theme = themes; theme < themes + THEME_COUNT; theme++) {
        assert_int_equal(strspn(theme->chords, "0123456"), strlen(theme->chords));
        assert_int_equal(ECHO_FRAMES % theme->step_frames, 0);
        for (int i = 0; i < MOST_PARTS && theme->parts[i].notes; i++) {
            const char *notes = theme->parts[i].notes;
            assert_int_equal(strlen(notes) % (BAR_STEPS + 1), BAR_STEPS);
            for (size_t at = 0; at < strlen(notes); at += BAR_STEPS + 1)
                assert_int_equal(strspn(notes + at, "0123456789abcdef-."), BAR_STEPS);
        }
    }
}

TEST(every_theme_is_audible_and_leaves_room_for_the_effects)
{
    const char *folder = getenv("ARCFIRE_RECORDINGS");
    char path[512];
    snprintf(path, sizeof path, "%s/music.s16", folder ? folder : "");
    recording = folder ? fopen(path, "we") : NULL;
    start_over();
    for (ThemeId theme = 0; theme < THEME_COUNT; theme++) {
        for (int intensity = theme == THEME_FIGHT ? 0 : MOST_INTENSITY;
             intensity <= MOST_INTENSITY + (theme == THEME_FIGHT); intensity++) {
            MusicCue cue = {theme, MIN(intensity, MOST_INTENSITY), intensity > MOST_INTENSITY};
            Levels levels = listen_to(cue, 1, WHOLE_THEME);
            assert_between(levels.rms, 0.04, 0.14);
            assert_between(levels.peak, 0.15, 0.65);
            assert_near(levels.mean, 0, 0.005);
            assert_true(levels.most_voices < SYNTH_VOICES);
        }
    }
    if (recording)
        fclose(recording);
    recording = NULL;
}

TEST(a_fiercer_fight_is_brighter_and_low_health_muffles_it)
{
    double treble = 0;
    for (int intensity = 0; intensity <= MOST_INTENSITY; intensity++) {
        start_over();
        Levels levels = listen_to((MusicCue){THEME_FIGHT, intensity, false}, 1, 2 * BAR_STEPS);
        assert_true(levels.treble > 1.1 * treble);
        treble = levels.treble;
    }
    MusicCue hurt = {THEME_FIGHT, MOST_INTENSITY, true};
    listen_to(hurt, 1, BAR_STEPS);
    assert_true(listen_to(hurt, 1, BAR_STEPS).treble < treble / 3);
}

/* These two themes have no hiss, in which a click could hide. */
TEST(neither_a_change_of_theme_nor_of_volume_clicks)
{
    const double steepest_note = 0.03;
    start_over();
    for (int i = 0; i < 24; i++) {
        MusicCue cue = {i % 2 ? THEME_ROUND_OVER : THEME_TITLE, 0, i % 5 == 0};
        assert_between(listen_to(cue, i % 3 == 2 ? 0 : 1, 5).largest_jump, 0, steepest_note);
    }
    assert_near(listen_to((MusicCue){0}, 0, 1).peak, 0, 0);
}

typedef struct Scene {
    RoomState room;
    RenderEntity enemies[8];
    FrameView frame;
    Mood mood;
    Micros now;
} Scene;

static MusicCue after(Scene *scene, Micros span)
{
    scene->now += span;
    return mood_update(&scene->mood, &scene->frame, scene->now);
}

TEST(the_music_follows_a_round)
{
    Scene scene = {.room = {.rules.player_health = 5}};
    ClientStatus status = {.phase = CLIENT_CONNECTING};
    Camera camera = {0};
    scene.frame = (FrameView){.status = &status,
                              .room = &scene.room,
                              .camera = &camera,
                              .own = {.exists = true, .health = 5},
                              .entities.items = scene.enemies};
    assert_int_equal(mood_update(&scene.mood, NULL, 0).theme, THEME_TITLE);
    assert_int_equal(after(&scene, SECOND).theme, THEME_TITLE);
    status.phase = CLIENT_PLAYING;
    assert_int_equal(after(&scene, SECOND).theme, THEME_REST);
    scene.room.round.wave = 1;
    assert_int_equal(after(&scene, SECOND).theme, THEME_FIGHT);
    assert_int_equal(after(&scene, SECOND).intensity, 0);

    for (size_t i = 0; i < COUNT_OF(scene.enemies); i++)
        scene.enemies[i] = (RenderEntity){.kind = ENTITY_ENEMY, .at = {3, 0}};
    scene.frame.entities.count = 1;
    assert_int_equal(after(&scene, SECOND).intensity, 1);
    scene.frame.entities.count = COUNT_OF(scene.enemies);
    assert_int_equal(after(&scene, SECOND).intensity, MOST_INTENSITY);
    camera.centre.x = 40;
    assert_between(after(&scene, SECOND).intensity, 2, MOST_INTENSITY);
    assert_int_equal(after(&scene, 15 * SECOND).intensity, 0);

    assert_false(after(&scene, SECOND).low_health);
    scene.frame.own.health = 1;
    assert_true(after(&scene, SECOND).low_health);
    scene.frame.own.health = 0;
    assert_false(after(&scene, SECOND).low_health);
    scene.room.round.phase = ROUND_OVER;
    assert_int_equal(after(&scene, SECOND).theme, THEME_ROUND_OVER);
}

TEST(the_music_follows_a_campaign)
{
    Scene scene = {.room = {.campaign.exists = true, .round.wave = 4}};
    CampaignStatus *campaign = &scene.room.campaign.status;
    ClientStatus status = {.phase = CLIENT_PLAYING};
    Camera camera = {0};
    scene.frame = (FrameView){
        .status = &status, .room = &scene.room, .camera = &camera, .entities = {scene.enemies, 1}};
    campaign->stage = STAGE_WAVE;
    assert_int_equal(after(&scene, SECOND).theme, THEME_FIGHT);
    campaign->stage = STAGE_PICK;
    assert_int_equal(after(&scene, SECOND).theme, THEME_PICK);

    campaign->stage = STAGE_BOSS;
    const EnemyDetail course[] = {{.entering = true}, {.phase = 0}, {.phase = 1}};
    int intensity = -1;
    for (size_t i = 0; i < COUNT_OF(course); i++) {
        scene.enemies[0] = (RenderEntity){.kind = ENTITY_ENEMY + ENEMY_SMASHER,
                                          .detail = enemy_detail_pack(course[i])};
        MusicCue cue = after(&scene, SECOND);
        assert_int_equal(cue.theme, THEME_BOSS);
        assert_true(cue.intensity > intensity);
        intensity = cue.intensity;
    }
    scene.frame.entities.count = 0;
    assert_int_equal(after(&scene, 20 * SECOND).intensity, intensity);

    campaign->stage = STAGE_RESULTS;
    assert_int_equal(after(&scene, SECOND).theme, THEME_ROUND_OVER);
    campaign->won = true;
    scene.room.round.wave = CAMPAIGN_WAVES;
    assert_int_equal(after(&scene, SECOND).theme, THEME_VICTORY);
}

static SDL_atomic_t mixed_buffers, loud_buffers;

/* NOLINTNEXTLINE(readability-non-const-parameter): SDL_mixer declares it so */
static void count_buffer(__attribute__((unused)) void *context, Uint8 *bytes, int size)
{
    bool loud = false;
    for (int i = 0; i < size; i++)
        loud |= bytes[i] != 0;
    SDL_AtomicAdd(&loud_buffers, loud);
    SDL_AtomicAdd(&mixed_buffers, 1);
}

static bool is_heard(int32_t volume_percent, int32_t music_percent)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_AtomicSet(&mixed_buffers, 0);
    SDL_AtomicSet(&loud_buffers, 0);
    Sound *sound = sound_open();
    sound_apply_preferences(
        sound, &(Preferences){.volume_percent = volume_percent, .music_percent = music_percent});
    sound_update(sound, NULL, 0);
    Mix_SetPostMix(count_buffer, NULL);
    for (int wait = 0; wait < 6000 && SDL_AtomicGet(&mixed_buffers) < 5; wait++)
        SDL_Delay(10);
    Mix_SetPostMix(NULL, NULL);
    sound_close(sound);
    assert_true(SDL_AtomicGet(&mixed_buffers) >= 5);
    return SDL_AtomicGet(&loud_buffers) > 0;
}

TEST(the_mixer_plays_it_unless_its_own_volume_or_the_games_is_zero)
{
    assert_true(is_heard(70, 50));
    assert_false(is_heard(70, 0));
    assert_false(is_heard(0, 50));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_is_written_in_whole_bars),
        cmocka_unit_test(every_theme_is_audible_and_leaves_room_for_the_effects),
        cmocka_unit_test(a_fiercer_fight_is_brighter_and_low_health_muffles_it),
        cmocka_unit_test(neither_a_change_of_theme_nor_of_volume_clicks),
        cmocka_unit_test(the_music_follows_a_round),
        cmocka_unit_test(the_music_follows_a_campaign),
        cmocka_unit_test(the_mixer_plays_it_unless_its_own_volume_or_the_games_is_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
