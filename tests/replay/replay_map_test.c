/* A replay of a round on a drawn map needs no file of the map. */
#include "tests/replay/recorded_game.h"
#include "tests/support/ascii_map.h"
#include "tests/support/test.h"

#include <stdlib.h>

static void assert_shows_the_yard(const Tape *tape)
{
    Playback *playback = tape_play(tape, tape->size, (Listener){0}, &(Problem){""});
    assert_non_null(playback);
    const RoomState *room = client_room(playback_client(playback));
    assert_string_equal(room->caption.title, "yard");
    assert_string_equal(room->caption.author, "Ada");
    assert_int_equal(room->caption.look, LOOK_TEMPLE);
    assert_int_equal(room->map.width, 11);
    assert_int_equal(room->map.cells[1], CELL_WALL);
    playback_close(playback);
}

TEST(the_servers_replay_and_a_players_own_hold_the_map_and_its_caption)
{
    char *picture = ascii_map_floor(11, 7);
    picture[1] = '#';
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    AsciiMap yard = {"yard", picture, .properties = "\"author\": \"Ada\", \"look\": \"temple\""};
    desc.config.maps = (MapLibrary){{ascii_map_create(yard)}, 1};
    desc.config.room.rotation = (Rotation){{"yard"}, 1};
    RecordedGame game;
    recorded_game_start(&game, desc, 1, (Conditions){0});
    Tape own = {0};
    client_start_recording(game.match->guests[0]->client, tape_output(&own), 0);
    match_run(game.match, 2 * SECOND);
    recorded_game_stop(&game);
    assert_shows_the_yard(&game.shelf.tapes[0]);
    assert_shows_the_yard(&own);
    tape_shelf_destroy(&game.shelf);
    free(own.bytes);
    map_library_clear(&desc.config.maps);
    free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_servers_replay_and_a_players_own_hold_the_map_and_its_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
