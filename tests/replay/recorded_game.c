#include "tests/replay/recorded_game.h"

static Controls steer(void *brain, Client *client, Micros now)
{
    return brain_think(brain, client, now);
}

void recorded_game_start(RecordedGame *game, ServerDesc desc, size_t bots, Conditions link)
{
    desc.config.record = true;
    *game = (RecordedGame){.match = match_create(desc)};
    server_set_hooks(game->match->server,
                     &(ServerHooks){.replays = tape_shelf_hooks(&game->shelf)});
    for (size_t i = 0; i < bots; i++) {
        game->brains[i] = brain_create(BEHAVIOR_PLAY, desc.config.seed * RECORDED_MAX_BOTS + i);
        match_add(game->match, (GuestDesc){.client = {.wish.knows_rooms = true,
                                                      .password = desc.config.password},
                                           .link = link,
                                           .ip = 0x0a000001 + (uint32_t)i,
                                           .context = game->brains[i],
                                           .steer = steer});
    }
    ASSERT(match_settle(game->match));
}

void recorded_game_finish_run(RecordedGame *game)
{
    while (world_campaign(match_room(game->match)->world).stage != STAGE_RESULTS)
        match_run(game->match, SECOND);
}

void recorded_game_stop(RecordedGame *game)
{
    match_destroy(game->match);
    for (size_t i = 0; i < RECORDED_MAX_BOTS && game->brains[i]; i++)
        brain_destroy(game->brains[i]);
}
