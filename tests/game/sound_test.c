#include "client/game/sound/cue.h"
#include "client/game/sound/sound.h"
#include "tests/support/test.h"

#include <SDL_mixer.h>
#include <stdlib.h>

enum { OWN = 1, MATE = 2 };

static const RoomState room = {.own_number = OWN};

TEST(every_effect_is_audible_short_and_neither_clips_nor_clicks)
{
    for (SoundEffect effect = 0; effect < EFFECT_COUNT; effect++) {
        size_t count;
        int16_t *samples = effect_render(effect, &count);
        int peak = 0;
        for (size_t i = 0; i < count; i++)
            peak = MAX(peak, abs(samples[i]));
        double longest_seconds = effect < EFFECT_FIRST_SIGNAL ? 1 : 4;
        assert_between((double)count / EFFECT_CHANNELS / EFFECT_RATE_HZ, 0.02, longest_seconds);
        assert_between(peak, 2000, 30000);
        assert_near(samples[0], 0, 50);
        assert_near(samples[count - 1], 0, 50);
        free(samples);
    }
}

TEST(firing_a_dry_click_hurt_death_pickups_and_waves_each_have_their_own_sound)
{
    const Event events[] = {
        {EVENT_SHOT, .kind = BOLT_KIND},      {EVENT_SHOT, .kind = LOB_KIND},
        {EVENT_DRY, .at = {90, 90}},          {EVENT_HURT, .kind = ENTITY_ENEMY},
        {EVENT_HURT, .kind = ENTITY_PLAYER},  {EVENT_DEATH, .kind = ENTITY_ENEMY},
        {EVENT_DEATH, .kind = ENTITY_PLAYER}, {EVENT_PICKUP, .kind = ENTITY_PICKUP},
        {EVENT_WAVE, .at = {90, 90}},
    };
    bool used[EFFECT_COUNT + 1] = {[EFFECT_COUNT] = true};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        SoundEffect effect = cue_for(&events[i], (Point){0, 0}, &room).effect;
        assert_false(used[effect]);
        used[effect] = true;
    }
}

static SoundCue shot_from(double x, uint32_t player)
{
    return cue_for(&(Event){EVENT_SHOT, .kind = BOLT_KIND, .at = {x, 0}, .player = player},
                   (Point){0, 0}, &room);
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance)
{
    assert_true(shot_from(-10, MATE).pan < 0 && shot_from(10, MATE).pan > 0);
    assert_true(shot_from(0, OWN).gain > shot_from(0, MATE).gain);
    assert_true(shot_from(0, MATE).gain > shot_from(10, MATE).gain);
    assert_int_equal(shot_from(40, MATE).effect, EFFECT_COUNT);
}

/* Each is louder than the last, so that none is dropped as a double. */
static void fire_many(Sound *sound, int count)
{
    for (int i = count; i > 0; i--)
        sound_on_event(sound, &(Event){EVENT_SHOT, .kind = ENTITY_FIRE, .at = {i * 0.1, 0}},
                       (Point){0, 0}, &room);
}

TEST(a_sound_still_starts_when_every_voice_is_busy)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Sound *sound = sound_open();
    fire_many(sound, 100);
    assert_int_equal(sound_started(sound), 100);
    assert_between(Mix_Playing(-1), 1, 24);
    sound_close(sound);
}

TEST(with_no_audio_device_nothing_plays_and_nothing_fails)
{
    SDL_setenv("SDL_AUDIODRIVER", "none-such", 1);
    Sound *sound = sound_open();
    sound_apply_preferences(sound, &(Preferences){.volume_percent = 50});
    fire_many(sound, 3);
    sound_tick(sound);
    assert_int_equal(sound_started(sound), 0);
    sound_close(sound);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_audible_short_and_neither_clips_nor_clicks),
        cmocka_unit_test(firing_a_dry_click_hurt_death_pickups_and_waves_each_have_their_own_sound),
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(a_sound_still_starts_when_every_voice_is_busy),
        cmocka_unit_test(with_no_audio_device_nothing_plays_and_nothing_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
