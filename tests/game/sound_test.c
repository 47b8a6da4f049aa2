#include "client/game/sound/cue.h"
#include "client/game/sound/sound.h"
#include "common/campaign/details.h"
#include "common/campaign/hazard.h"
#include "tests/support/test.h"

#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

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

TEST(no_two_effects_are_the_same)
{
    int16_t *samples[EFFECT_COUNT];
    size_t counts[EFFECT_COUNT];
    for (SoundEffect effect = 0; effect < EFFECT_COUNT; effect++) {
        samples[effect] = effect_render(effect, &counts[effect]);
        for (SoundEffect other = 0; other < effect; other++)
            assert_true(counts[other] != counts[effect] ||
                        memcmp(samples[other], samples[effect], counts[other] * sizeof(int16_t)) !=
                            0);
    }
    for (SoundEffect effect = 0; effect < EFFECT_COUNT; effect++)
        free(samples[effect]);
}

static Event shot_with(EventType type, ShotDetail detail)
{
    return (Event){type, .kind = BOLT_KIND, .detail = shot_detail_pack(detail)};
}

static void assert_new_sound(bool used[EFFECT_COUNT + 1], Event event, const RoomState *in)
{
    SoundEffect effect = cue_for(&event, (Point){0, 0}, in).effect;
    assert_false(used[effect]);
    used[effect] = true;
}

TEST(each_upgrade_leg_attack_and_stage_of_the_campaign_has_its_own_sound)
{
    enum { BOSS = ENTITY_ENEMY + ENEMY_SMASHER };
    RoomState campaign = {.own_number = OWN, .campaign.exists = true, .round.wave = 1};
    campaign.rules.campaign.lob_splash = FIXED_ONE;
    uint32_t wide = hazard_detail_pack((HazardDetail){.count = 20});
    const Event events[] = {
        {EVENT_SHOT, .kind = BOLT_KIND},
        {EVENT_SHOT, .kind = LOB_KIND},
        shot_with(EVENT_SHOT, (ShotDetail){.leg = LEG_BOUNCE}),
        shot_with(EVENT_SHOT, (ShotDetail){.leg = LEG_ARC}),
        shot_with(EVENT_SHOT, (ShotDetail){.leg = LEG_SHARD}),
        shot_with(EVENT_SHOT, (ShotDetail){.leg = LEG_RETURN}),
        shot_with(EVENT_IMPACT, (ShotDetail){.shielded = true}),
        shot_with(EVENT_IMPACT, (ShotDetail){.upgrades = upgrades_with(0, UPGRADE_BLAST, 1)}),
        {EVENT_IMPACT, .kind = LOB_KIND},
        {EVENT_IMPACT, .kind = BOLT_KIND, .end = END_BLOCKED},
        {EVENT_APPEAR, .kind = ENTITY_ZONE},
        {EVENT_STRIKE, .kind = ENTITY_ZONE},
        {EVENT_APPEAR, .kind = ENTITY_VOLLEY},
        {EVENT_STRIKE, .kind = ENTITY_VOLLEY},
        {EVENT_APPEAR, .kind = ENTITY_CURTAIN, .at = {-90, -90}, .detail = wide},
        {EVENT_STRIKE, .kind = ENTITY_CURTAIN, .at = {-90, -90}, .detail = wide},
        {EVENT_APPEAR, .kind = ENTITY_MARKER, .at = {90, 90}, .player = MATE},
        {EVENT_APPEAR, .kind = BOSS, .at = {90, 90}},
        {EVENT_CHARGE, .kind = BOSS, .at = {90, 90}},
        {EVENT_PHASE, .kind = BOSS, .count = 0},
        {EVENT_PHASE, .kind = BOSS, .count = 1},
        {EVENT_DEATH, .kind = BOSS},
        {EVENT_DEATH, .kind = ENTITY_ENEMY + ENEMY_CHASER},
        {EVENT_DEATH, .kind = ENTITY_ENEMY + ENEMY_MITE},
        {EVENT_DEATH, .kind = ENTITY_ENEMY + ENEMY_SPLITTER},
        {EVENT_DEATH, .kind = ENTITY_ENEMY + ENEMY_SHIELDER},
        {EVENT_RESPAWN, .count = 0},
        {EVENT_RESPAWN, .count = 1},
        {EVENT_HEAL, .count = 1},
        {EVENT_WALL, .at = {1, 1}},
        {EVENT_UPGRADE, .player = OWN},
        {EVENT_LIFE_SPENT, .count = 2},
        {EVENT_WAVE, .count = 1},
    };
    bool used[EFFECT_COUNT + 1] = {[EFFECT_COUNT] = true};
    for (size_t i = 0; i < COUNT_OF(events); i++)
        assert_new_sound(used, events[i], &campaign);
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        assert_new_sound(
            used, shot_with(EVENT_SHOT, (ShotDetail){.upgrades = upgrades_with(0, upgrade, 1)}),
            &campaign);
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++)
        if (stage != STAGE_WAVE)
            assert_new_sound(used, (Event){EVENT_STAGE, .count = stage}, &campaign);
    campaign.campaign.status.may_go_on = true;
    assert_new_sound(used, (Event){EVENT_STAGE, .count = STAGE_RESULTS}, &campaign);
}

TEST(outside_the_campaign_a_lob_lands_and_a_player_heals_in_silence)
{
    RoomState survival = {.own_number = OWN, .rules.campaign.lob_splash = FIXED_ONE};
    const Event events[] = {{EVENT_IMPACT, .kind = LOB_KIND}, {EVENT_HEAL, .count = 1}};
    for (size_t i = 0; i < COUNT_OF(events); i++)
        assert_int_equal(cue_for(&events[i], (Point){0, 0}, &survival).effect, EFFECT_COUNT);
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

TEST(the_din_of_a_fight_does_not_cut_a_signal_short)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Sound *sound = sound_open();
    sound_on_event(sound, &(Event){EVENT_DEATH, .kind = ENTITY_ENEMY + ENEMY_SMASHER},
                   (Point){0, 0}, &room);
    int channel = 0;
    while (!Mix_Playing(channel) && channel + 1 < Mix_AllocateChannels(-1))
        channel++;
    const Mix_Chunk *signal = Mix_GetChunk(channel);
    assert_non_null(signal);
    fire_many(sound, 100);
    assert_ptr_equal(Mix_GetChunk(channel), signal);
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
        cmocka_unit_test(no_two_effects_are_the_same),
        cmocka_unit_test(each_upgrade_leg_attack_and_stage_of_the_campaign_has_its_own_sound),
        cmocka_unit_test(outside_the_campaign_a_lob_lands_and_a_player_heals_in_silence),
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(a_sound_still_starts_when_every_voice_is_busy),
        cmocka_unit_test(the_din_of_a_fight_does_not_cut_a_signal_short),
        cmocka_unit_test(with_no_audio_device_nothing_plays_and_nothing_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
