/* Usage: simulated_soak HOURS
 *
 * Plays that many game hours on a fake clock, with the real cores on simulated links, and fails if
 * memory grows or the server's books do not balance.
 *
 * Memory follows the number of players, so visitors come in tides, and it is measured at each low
 * tide. The first third of the run is warm-up, up to an hour. */
#include "tests/soak/crowd.h"
#include "tests/soak/footprint.h"
#include "tests/support/audit.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    RESUME_SECONDS = 8,
    TIDE_SECONDS = 120,
    /* Long enough for the last visitor's place to be given up. */
    EBB_SECONDS = 20,
    TIDES_PER_HOUR = 3600 / TIDE_SECONDS,
    LEAST_TIDES = 6,
    MOST_HOURS = 10000,

    /* Buffers double when a busier moment than any before needs it, and a page is resident from
     * the first time that it is touched. */
    HEAP_SLACK_BYTES = 64 * 1024,
    RESIDENT_SLACK_BYTES = 512 * 1024,
};

static void check(const Crowd *crowd, const char *fault)
{
    if (!fault)
        return;
    fprintf(stderr, "simulated_soak: failed after %u arrivals: %s\n", crowd->arrivals, fault);
    exit(EXIT_FAILED);
}

/* Small enough that rooms and the server fill, and hard enough that rounds are short. */
static ServerDesc describe_server(void)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.first_tick = UINT32_MAX - TIDE_SECONDS * TICK_HZ / 2;
    desc.config.max_players = CROWD_SIZE;
    desc.config.room.size = desc.config.max_rooms = 4;
    desc.config.resume_seconds = RESUME_SECONDS;
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = 31;
    rules->player_health = 3;
    rules->wave_ticks = 4 * TICK_HZ;
    rules->scoreboard_ticks = 2 * TICK_HZ;
    /* So that the busiest moment there can be comes early, and not in some rare long round. */
    rules->enemy_pool.max_size = 32;
    return desc;
}

static void play_tide(Crowd *crowd)
{
    const Server *server = crowd->match->server;
    for (int second = 0; second < TIDE_SECONDS; second++) {
        check(crowd, crowd_stir(crowd, second < TIDE_SECONDS - EBB_SECONDS));
        match_run(crowd->match, SECOND);
        check(crowd, audit_server(server));
    }
    if (server->sessions.pool.live != CROWD_RESIDENTS ||
        server->directory.seats.live != CROWD_RESIDENTS || server->directory.rooms.live != 1)
        check(crowd, "a visitor's connection, seat or room outlasted the tide");
}

static Footprint larger(Footprint a, Footprint b)
{
    return (Footprint){MAX(a.heap_bytes, b.heap_bytes), MAX(a.resident_bytes, b.resident_bytes)};
}

static void print_row(const Crowd *crowd, int tides, Footprint memory)
{
    const ServerStats *stats = server_stats(crowd->match->server);
    printf("%6.1f %8llu %8llu %9llu %7u %9.1f %12zu\n", (double)tides / TIDES_PER_HOUR,
           (unsigned long long)stats->joins, (unsigned long long)stats->resumes,
           (unsigned long long)stats->drops[REASON_TIMEOUT],
           world_round(crowd_home(crowd)->world)->number, (double)memory.heap_bytes / 1024,
           memory.resident_bytes / 1024);
    fflush(stdout);
}

static void soak(Crowd *crowd, int tides)
{
    int warm_up_tides = MIN(tides / 3, TIDES_PER_HOUR);
    Footprint warm = {0}, most = {0};
    printf(" hours    joins  resumes  timeouts  rounds  heap KiB resident KiB\n");
    for (int tide = 1; tide <= tides; tide++) {
        play_tide(crowd);
        Footprint memory = footprint_measure();
        most = larger(most, memory);
        if (tide <= warm_up_tides)
            warm = most;
        if (tide == warm_up_tides || tide % TIDES_PER_HOUR == 0 || tide == tides)
            print_row(crowd, tide, memory);
    }
    size_t heap_growth = most.heap_bytes - warm.heap_bytes;
    size_t resident_growth = most.resident_bytes - warm.resident_bytes;
    printf("After warm-up the heap grew by at most %zu bytes, and resident memory by %zu.\n",
           heap_growth, resident_growth);
    if (heap_growth > HEAP_SLACK_BYTES || resident_growth > RESIDENT_SLACK_BYTES)
        check(crowd, "memory grew");

    const ServerStats *stats = server_stats(crowd->match->server);
    if (stats->resumes == 0 || stats->drops[REASON_TIMEOUT] == 0 ||
        stats->drops[REASON_LEFT] == 0 || world_round(crowd_home(crowd)->world)->number < 2)
        check(crowd, "too little happened to show anything");
}

int main(int argc, char **argv)
{
    char *end = NULL;
    double hours = argc == 2 ? strtod(argv[1], &end) : 0;
    if (!end || *end || !(hours * TIDES_PER_HOUR >= LEAST_TIDES && hours <= MOST_HOURS)) {
        fprintf(stderr, "Usage: simulated_soak HOURS, from %g to %d\n",
                (double)LEAST_TIDES / TIDES_PER_HOUR, MOST_HOURS);
        return EXIT_USAGE;
    }
    footprint_prepare();
    Match *match = match_create(describe_server());
    Crowd crowd;
    crowd_start(&crowd, match);
    soak(&crowd, (int)(hours * TIDES_PER_HOUR));

    crowd_send_residents_home(&crowd);
    match_run(match, SECOND);
    check(&crowd, audit_empty_server(match->server));
    printf("Every pool is empty.\n");
    match_destroy(match);
    return EXIT_OK;
}
