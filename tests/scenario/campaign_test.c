/* The campaign between a server and its clients, new and old. */
#include "common/campaign/details.h"
#include "common/campaign/hazard.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include "client/core/state.h"
#include <string.h>

static Match *campaign_from(int32_t wave)
{
    ServerDesc desc = match_defaults(PRESET_CAMPAIGN, 1);
    desc.config.room.rules.campaign.start_wave = wave;
    desc.config.room.rules.invulnerable = true;
    return match_create(desc);
}

static Guest *join_as_version_1(Match *match)
{
    Guest *guest = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    return guest;
}

static const CampaignState *campaign_seen_by(const Guest *guest)
{
    return &client_room(guest->client)->campaign;
}

static const Build *own_build(const Guest *guest)
{
    return campaign_state_build(campaign_seen_by(guest), client_room(guest->client)->own_number);
}

static void win_until(Match *match, CampaignStage stage)
{
    World *world = match_room(match)->world;
    for (int i = 0; world_campaign(world).stage != stage; i++) {
        assert_between(i, 0, 3000);
        cheat_kill_enemies(world);
        match_run(match, 50 * MILLISECOND);
    }
    match_run(match, 100 * MILLISECOND);
}

static size_t count_drawn(const Guest *guest, int kind)
{
    RenderEntities entities = client_render_entities(guest->client);
    size_t count = 0;
    for (size_t i = 0; i < entities.count; i++)
        count += entities.items[i].kind == kind;
    return count;
}

TEST(a_version_1_client_sees_orbs_as_fire_and_a_new_one_sees_only_the_orbs)
{
    Match *match = campaign_from(10);
    Guest *new = friend_join(match, "new", NULL), *old = join_as_version_1(match);
    client_choose(new->client, (Choice){.type = CHOICE_MARK});
    size_t orbs = 0, fires = 0, markers = 0;
    for (int i = 0; i < 200; i++) {
        match_run(match, 100 * MILLISECOND);
        orbs = MAX(orbs, count_drawn(new, ENTITY_VOLLEY));
        fires = MAX(fires, count_drawn(old, ENTITY_FIRE));
        markers += count_drawn(new, ENTITY_MARKER);
        assert_int_equal(count_drawn(new, ENTITY_FIRE), 0);
        ReplicaView view = replica_newest(&old->client->replica);
        for (uint32_t j = 0; j < view.count; j++)
            assert_true(view.items[j].state.kind <= ENTITY_PICKUP ||
                        entity_is_enemy(view.items[j].state.kind));
    }
    assert_between(orbs, 15, 200);
    assert_between(fires, 15, 200);
    assert_near(markers, 50, 2);
    assert_false(campaign_seen_by(old)->exists);
    match_destroy(match);
}

TEST(a_version_1_client_is_given_its_upgrade_at_once_and_its_bolts_are_not_refused)
{
    Match *match = campaign_from(2);
    Guest *old = join_as_version_1(match);
    old->controls.firing = WEAPON_BOLT;
    old->controls.aim = (Point){30, 30};
    match_run(match, 2 * SECOND);
    win_until(match, STAGE_CLEARED);
    match_run(match, 2 * SECOND);
    const World *world = match_room(match)->world;
    assert_int_equal(world_campaign(world).stage, STAGE_REST);
    assert_int_equal(world_build(world, guest_seat(old)->player).picks, 1);
    old->controls.firing = WEAPON_NONE;
    match_run(match, SECOND);
    assert_between(world_stats(world).shots_fired, 40, 255);
    assert_int_equal(world_stats(world).shots_fired, guest_player(old).commands_run);
    match_destroy(match);
}

TEST(a_pick_is_shown_to_all_and_the_shot_is_predicted_with_its_upgrade)
{
    Match *match = campaign_from(2);
    static Ear ear;
    Guest *picker =
        friend_join_as(match, (ClientDesc){.name = "a", .listener = ear_listener(&ear)});
    const Guest *other = friend_join(match, "b", NULL);
    win_until(match, STAGE_PICK);
    Upgrade card = own_build(picker)->offer[1];
    client_choose(picker->client, (Choice){.type = CHOICE_PICK, .value = 1, .chamber = 2});
    match_run(match, 200 * MILLISECOND);
    assert_int_equal(ear.counts[EVENT_UPGRADE], 1);
    const Build *seen = campaign_state_build(campaign_seen_by(other), guest_seat(picker)->number);
    assert_int_equal(upgrades_level(seen->bullets[2], card), 1);

    guest_set_link(picker, (Conditions){.delay = 200 * MILLISECOND});
    for (int chamber = 0; chamber < 4; chamber++) {
        assert_int_equal(client_cylinder(picker->client).next, chamber);
        picker->controls.clicked = WEAPON_BOLT;
        match_run(match, 70 * MILLISECOND);
        assert_int_equal(upgrades_level(shot_detail(ear.last[EVENT_SHOT].detail).upgrades, card),
                         chamber == 2);
    }
    match_destroy(match);
}

TEST(holding_a_button_empties_the_seven_and_the_turn_stays_in_step_on_a_bad_link)
{
    Match *match = campaign_from(1);
    Guest *guest = friend_join(match, "a", NULL);
    guest->controls.firing = WEAPON_BOLT;
    match_run(match, 700 * MILLISECOND);
    assert_int_equal(client_own_player(guest->client).bullets, 0);

    guest_set_link(guest, (Conditions){150 * MILLISECOND, 100 * MILLISECOND, .loss = 0.3});
    for (int round = 0; round < 5; round++) {
        guest->controls.firing = round % 2 ? WEAPON_LOB : WEAPON_BOLT;
        match_run(match, 7 * SECOND);
        guest->controls.firing = WEAPON_NONE;
        match_run(match, 2 * SECOND);
        assert_int_equal(client_cylinder(guest->client).next,
                         world_stats(match_room(match)->world).shots_fired % 7);
    }
    match_destroy(match);
}

TEST(someone_who_reconnects_keeps_their_build)
{
    Match *match = campaign_from(14);
    Guest *guest = friend_join(match, "a", NULL);
    friend_join(match, "b", NULL);
    win_until(match, STAGE_PICK);
    client_choose(guest->client, (Choice){CHOICE_PICK, 2, 4, .picks = own_build(guest)->picks});
    match_run(match, SECOND);
    Build before = *own_build(guest);
    assert_int_equal(before.picks, 7);
    guest_set_link(guest, (Conditions){.down = true});
    match_run(match, 10 * SECOND);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_RECONNECTING);
    guest_set_link(guest, (Conditions){0});
    match_run(match, 10 * SECOND);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    assert_memory_equal(own_build(guest)->bullets, before.bullets, sizeof before.bullets);
    match_destroy(match);
}

TEST(every_client_gets_the_arena_of_the_next_act)
{
    Match *match = campaign_from(5);
    const Guest *guests[] = {friend_join(match, "new", NULL), join_as_version_1(match)};
    win_until(match, STAGE_BOSS);
    win_until(match, STAGE_REST);
    assert_int_equal(campaign_seen_by(guests[0])->status.act, 2);
    const Map *map = world_map(match_room(match)->world);
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        assert_memory_equal(client_room(guests[i]->client)->map.cells, map->cells,
                            (size_t)map_area(map));
        assert_true(
            tile_equal(client_own_player(guests[i]->client).tile, guest_player(guests[i]).tile));
    }
    match_destroy(match);
}

TEST(a_lobby_sets_the_difficulty_and_a_rematch_needs_no_second_ready)
{
    Match *match = campaign_from(20);
    Guest *leader = friend_make_room(match, "a", "den", 0);
    assert_false(campaign_seen_by(leader)->exists);
    friend_set(leader, "difficulty", "Easy");
    friend_request(leader, REQUEST_READY, 1);
    match_run(match, 6 * SECOND);
    assert_int_equal(campaign_seen_by(leader)->status.difficulty, CAMPAIGN_EASY);
    assert_int_equal(campaign_seen_by(leader)->status.lives, 4);

    win_until(match, STAGE_RESULTS);
    assert_true(campaign_seen_by(leader)->status.won);
    client_choose(leader->client, (Choice){.type = CHOICE_VOTE, .value = VOTE_REMATCH});
    match_run(match, 1500 * MILLISECOND);
    assert_int_equal(friend_lobby(leader)->status.stage, LOBBY_COUNTDOWN);
    assert_false(campaign_seen_by(leader)->exists);
    match_run(match, 6 * SECOND);
    assert_true(campaign_seen_by(leader)->exists);
    assert_false(campaign_seen_by(leader)->status.won);
    match_destroy(match);
}

TEST(a_choice_from_a_spectator_or_outside_the_campaign_changes_nothing)
{
    static const Preset presets[] = {PRESET_CAMPAIGN, PRESET_SURVIVAL};
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        Match *match = match_create(match_defaults(presets[i], 1));
        Guest *guest = friend_join_as(match, (ClientDesc){.name = "a", .spectate = i == 0});
        uint8_t bytes[MESSAGE_MAX_BYTES];
        size_t size =
            message_write(&(Message){.type = MESSAGE_CHOICE, .choice.type = CHOICE_MARK}, bytes);
        guest_send_raw(guest, CHANNEL_CONTROL, bytes, size);
        match_run(match, SECOND);
        assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
        assert_int_equal(count_drawn(guest, ENTITY_MARKER), 0);
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_version_1_client_sees_orbs_as_fire_and_a_new_one_sees_only_the_orbs),
        cmocka_unit_test(
            a_version_1_client_is_given_its_upgrade_at_once_and_its_bolts_are_not_refused),
        cmocka_unit_test(a_pick_is_shown_to_all_and_the_shot_is_predicted_with_its_upgrade),
        cmocka_unit_test(
            holding_a_button_empties_the_seven_and_the_turn_stays_in_step_on_a_bad_link),
        cmocka_unit_test(someone_who_reconnects_keeps_their_build),
        cmocka_unit_test(every_client_gets_the_arena_of_the_next_act),
        cmocka_unit_test(a_lobby_sets_the_difficulty_and_a_rematch_needs_no_second_ready),
        cmocka_unit_test(a_choice_from_a_spectator_or_outside_the_campaign_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
