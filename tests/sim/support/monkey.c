#include "tests/sim/support/monkey.h"

#include "tests/sim/support/stage.h"

static bool one_in(Rng *rng, int32_t chances)
{
    return rng_between(rng, 1, chances) == 1;
}

/* Half are aimed, so that enemies die. A few are as far off as a message can carry. */
static Vec2 pick_target(const World *world, const Player *player, Rng *rng)
{
    const Enemy *enemy = pool_first(&world->enemies);
    if (enemy && one_in(rng, 2))
        return actor_at(&enemy->actor, world->tick);
    bool wild = one_in(rng, 10);
    Fixed reach = (wild ? 511 : 8) * FIXED_ONE;
    Vec2 target = wild ? (Vec2){0, 0} : actor_at(&player->actor, world->tick);
    target.x += rng_between(rng, -reach, reach);
    target.y += rng_between(rng, -reach, reach);
    return target;
}

static void press(World *world, Player *player, Rng *rng)
{
    static const Command choices[] = {{.type = COMMAND_STEP},
                                      {.type = COMMAND_STEP},
                                      {.type = COMMAND_STEP},
                                      {.type = COMMAND_CHOP},
                                      {.type = COMMAND_SHOT, .weapon = WEAPON_BOLT},
                                      {.type = COMMAND_SHOT, .weapon = WEAPON_BOLT},
                                      {.type = COMMAND_SHOT, .weapon = WEAPON_LOB}};
    Command command = choices[rng_between(rng, 0, (int32_t)COUNT_OF(choices) - 1)];
    command.direction = (uint8_t)rng_between(rng, 0, DIRECTION_NONE - 1);
    command.target = pick_target(world, player, rng);
    command.into_step = (uint8_t)rng_between(rng, 0, 12);
    command.seen_tick = (uint16_t)tick_add(world->tick, rng_between(rng, -40, 4));
    for (int32_t repeats = rng_between(rng, 1, 3); repeats > 0; repeats--)
        player_command(world, player, command);
}

/* Most of these are not the player's to make, or are out of range. */
static void choose(World *world, const Player *player, Rng *rng)
{
    PlayerId id = {pool_handle(player)};
    Choice choice = {.picks = world_build(world, id).picks};
    choice.type = (uint8_t)rng_between(rng, 0, CHOICE_VOTE + 1);
    choice.value = (uint8_t)rng_between(rng, 0, VOTE_COUNT);
    choice.chamber = (uint8_t)rng_between(rng, 0, 8);
    choice.at = pick_target(world, player, rng);
    world_choose(world, id, &choice);
    world_note_screen(world, id, (uint16_t)tick_add(world->tick, rng_between(rng, -40, 4)));
}

void monkeys_play(World *world, Rng *rng)
{
    if (one_in(rng, world->players.live < 2 ? 2 : 60))
        stage_join(world, (uint16_t)(world->players.taken + 1));
    POOL_EACH (Player, player, &world->players) {
        bool away = player->actor.entity->state.away;
        if (one_in(rng, 1500))
            stage_leave(world, player);
        else if (one_in(rng, away ? 30 : 600))
            player_set_away(world, player, !away);
        else if (one_in(rng, 10))
            press(world, player, rng);
        else if (world_is_campaign(world) && one_in(rng, 10))
            choose(world, player, rng);
    }
}
