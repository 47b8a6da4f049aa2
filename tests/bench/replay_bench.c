/* How long a seek takes in the replay of a whole campaign, against playing up to the same time. */
#include "common/base/clock.h"
#include "tests/replay/recorded_game.h"

#include <stdio.h>

enum { SEEKS = 2000 };

int main(void)
{
    RecordedGame game;
    recorded_game_start(&game, match_defaults(PRESET_CAMPAIGN, 2), 4, (Conditions){0});
    recorded_game_finish_run(&game);
    recorded_game_stop(&game);

    const Tape *tape = game.shelf.tapes;
    Micros began = clock_now();
    Playback *playback = tape_play(tape, tape->size, (Listener){0}, &(Problem){""});
    Micros opened = clock_now();
    ASSERT(playback);
    while (playback_time(playback) < playback_length(playback))
        playback_advance(playback, TICK_HZ);
    Micros played = clock_now() - opened, total = 0, longest = 0;
    Rng rng = {1};
    for (int i = 0; i < SEEKS; i++) {
        Micros before = clock_now();
        playback_seek(playback, rng_between(&rng, 0, (int32_t)playback_length(playback)));
        Micros took = clock_now() - before;
        total += took;
        longest = MAX(longest, took);
    }
    printf("A campaign of four bots: %.1f minutes in %.2f MB, opened in %.1f ms\n",
           playback_length(playback) / TICK_HZ / 60, (double)tape->size / 1e6,
           (double)(opened - began) / MILLISECOND);
    printf("  a seek takes %.2f ms on average and %.2f ms at most, of %d\n",
           (double)total / SEEKS / MILLISECOND, (double)longest / MILLISECOND, SEEKS);
    printf("  playing to the middle takes %.0f times as long as the average seek\n",
           (double)played / 2 / ((double)total / SEEKS));
    playback_close(playback);
    tape_shelf_destroy(&game.shelf);
    return EXIT_OK;
}
