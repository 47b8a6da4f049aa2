#include "server/app/http/metrics.h"

#include "server/app/host/log_writer.h"
#include "server/app/host/process.h"

#include <inttypes.h>

/* The metric whose samples are being printed. */
typedef struct Family {
    FILE *out;
    const char *name, *label;
} Family;

static Family family(FILE *out, const char *type, const char *name, const char *label,
                     const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
    return (Family){out, name, label};
}

static void sample(Family of, const char *label_value, uint64_t value)
{
    fprintf(of.out, "%s{%s=\"%s\"} %" PRIu64 "\n", of.name, of.label, label_value, value);
}

static void single(FILE *out, const char *type, const char *name, double value, const char *help)
{
    family(out, type, name, NULL, help);
    fprintf(out, "%s %.15g\n", name, value);
}

#define COUNTER(name, value, help) single(out, "counter", name, (double)(value), help)
#define GAUGE(name, value, help) single(out, "gauge", name, (double)(value), help)

static double seconds(Micros span)
{
    return (double)span / (double)SECOND;
}

static void print_tick_times(FILE *out, const TickTimes *times)
{
    const char *name = "arcfire_tick_duration_seconds";
    family(out, "histogram", name, NULL, "The work for all rooms in one 60th of a second.");
    for (int i = 0; i < PHASE_COUNT; i++) {
        const char *phase = phase_names[i];
        for (int bound = 0; bound < TICK_TIME_BOUNDS; bound++)
            fprintf(out, "%s_bucket{phase=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, phase,
                    seconds(tick_time_bounds[bound]), times->phases[i].within[bound]);
        fprintf(out, "%s_bucket{phase=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, phase,
                times->count);
        fprintf(out, "%s_sum{phase=\"%s\"} %.6f\n", name, phase, seconds(times->phases[i].sum));
        fprintf(out, "%s_count{phase=\"%s\"} %" PRIu64 "\n", name, phase, times->count);
    }
}

static void print_ticks(FILE *out, const StatusSnapshot *snapshot)
{
    const ServerStats *stats = &snapshot->stats;
    print_tick_times(out, &snapshot->times);
    COUNTER("arcfire_ticks_total", stats->ticks, "Ticks run, counting each room's.");
    COUNTER("arcfire_late_ticks_total", stats->late_ticks, "Ticks begun over 16.7 ms late.");
    COUNTER("arcfire_skipped_ticks_total", stats->skipped_ticks, "Ticks given up after a stall.");
    GAUGE("arcfire_overload_level", snapshot->overload.level,
          "0 at ease; 1 refusing joins; 2 also at 15 snapshots a second; 3 at 10.");
    COUNTER("arcfire_snapshots_total", stats->snapshots, "Snapshots sent.");
    COUNTER("arcfire_snapshots_cut_total", stats->snapshots_cut,
            "Snapshots that left some changes for the next.");
    COUNTER("arcfire_snapshots_shed_total", stats->snapshots_shed,
            "Snapshots not sent, to relieve an overload.");
    COUNTER("arcfire_snapshots_skipped_total", stats->snapshots_skipped,
            "Snapshots not sent, because a WebSocket was behind.");
}

static void print_reasons(Family of, const uint64_t counts[REASON_COUNT])
{
    for (int reason = 0; reason < REASON_COUNT; reason++)
        if (reason != REASON_UNREACHABLE && reason != REASON_SERVER_KEY) /* a client's alone */
            sample(of, reason_name((Reason)reason), counts[reason]);
}

static void print_players(FILE *out, const StatusSnapshot *snapshot)
{
    const Usage *usage = &snapshot->usage;
    const ServerStats *stats = &snapshot->stats;
    GAUGE("arcfire_players", usage->players, "Players who are connected.");
    GAUGE("arcfire_spectators", usage->spectators, "Spectators who are connected.");
    GAUGE("arcfire_held_places", usage->away, "Places held for a lost connection.");
    GAUGE("arcfire_max_players", snapshot->max_players,
          "The limit on players, spectators and held places together.");
    GAUGE("arcfire_rooms", usage->pools[POOL_OF_rooms].live, "Rooms that are open.");
    GAUGE("arcfire_draining", snapshot->closing, "1 while the server is closing.");
    COUNTER("arcfire_joins_total", stats->joins, "Places taken.");
    COUNTER("arcfire_resumes_total", stats->resumes, "Places taken back after a lost connection.");
    print_reasons(family(out, "counter", "arcfire_refusals_total", "reason",
                         "Connections that ended before they had a place."),
                  stats->refusals);
    print_reasons(family(out, "counter", "arcfire_disconnects_total", "reason",
                         "Connections that ended after they had a place."),
                  stats->drops);
    COUNTER("arcfire_shots_fired_total", usage->shots_fired, "Bolts and lobs fired.");
    COUNTER("arcfire_shots_hit_total", usage->shots_hit, "Bolts and lobs that hit.");
    COUNTER("arcfire_refused_chat_lines_total", stats->refused_lines,
            "Chat that was too fast or not clean.");
}

static void print_rounds(FILE *out, const ServerStats *stats, const Recorder *recorder)
{
    const char *name = "arcfire_rounds_total";
    family(out, "counter", name, NULL, "Rounds that have ended, except those of the bench preset.");
    for (GameModeKind mode = 0; mode < MODE_COUNT; mode++)
        for (int outcome = 0; mode != MODE_LOBBY && outcome < OUTCOME_COUNT; outcome++)
            fprintf(out, "%s{mode=\"%s\",outcome=\"%s\"} %" PRIu64 "\n", name, game_mode_name(mode),
                    outcome_names[outcome], stats->rounds[mode][outcome]);
    Family of = family(out, "counter", "arcfire_round_waves_total", "mode",
                       "The waves that those rounds reached.");
    for (GameModeKind mode = 0; mode < MODE_COUNT; mode++)
        if (mode != MODE_LOBBY)
            sample(of, game_mode_name(mode), stats->round_waves[mode]);
    COUNTER("arcfire_recorded_rounds_total", recorder->recorded, "Rounds written to the records.");
    COUNTER("arcfire_unrecorded_rounds_total", recorder->lost,
            "Rounds that the records could not take.");
}

static void print_pools(FILE *out, const PoolUse pools[POOL_KINDS])
{
    Family of = family(out, "gauge", "arcfire_pool_in_use", "pool", "Objects, over all rooms.");
    for (int i = 0; i < POOL_KINDS; i++)
        sample(of, pool_names[i], pools[i].live);
    of = family(out, "gauge", "arcfire_pool_capacity", "pool", "Slots made, over all rooms.");
    for (int i = 0; i < POOL_KINDS; i++)
        sample(of, pool_names[i], pools[i].capacity);
    of = family(out, "gauge", "arcfire_pool_high_water", "pool",
                "The most objects that any one such pool has held.");
    for (int i = 0; i < POOL_KINDS; i++)
        sample(of, pool_names[i], pools[i].high_water);
    of = family(out, "counter", "arcfire_pool_exhausted_total", "pool",
                "Takes that found no free slot, and so grew, recycled or were refused.");
    for (int i = 0; i < POOL_KINDS; i++)
        sample(of, pool_names[i], pools[i].exhausted);
}

static void print_network(FILE *out, const StatusSnapshot *snapshot)
{
    const UdpServerStats *udp = &snapshot->udp;
    const WsServerStats *websocket = &snapshot->websocket;
    Family of = family(out, "counter", "arcfire_network_bytes_total", "direction",
                       "The game's traffic over UDP and WebSocket, with headers.");
    sample(of, "in", udp->traffic.bytes_up + websocket->traffic.bytes_up);
    sample(of, "out", udp->traffic.bytes_down + websocket->traffic.bytes_down);
    of = family(out, "counter", "arcfire_network_datagrams_total", "direction",
                "On the game's UDP port.");
    sample(of, "in", udp->traffic.datagrams_up);
    sample(of, "out", udp->traffic.datagrams_down);
    COUNTER("arcfire_kernel_receive_drops_total", udp->kernel_drops,
            "Datagrams that found the receive buffer full, or were empty or oversized.");
    GAUGE("arcfire_receive_buffer_bytes", snapshot->receive_buffer_bytes,
          "As the kernel granted it.");
    COUNTER("arcfire_ignored_datagrams_total", udp->filtered_out,
            "Datagrams that were of no connection, or broke a limit.");
    COUNTER("arcfire_bad_packets_total", snapshot->stats.bad_packets,
            "Packets that were forged, altered or repeated.");
    COUNTER("arcfire_cookies_total", udp->cookies_sent, "Connects asked to prove their address.");
    COUNTER("arcfire_displaced_connections_total", udp->peers_taken_back + websocket->displaced,
            "Connections that had not joined, and gave way to newer ones.");
    GAUGE("arcfire_websocket_connections", websocket->open,
          "WebSockets that are open, joined or not.");
    COUNTER("arcfire_queries_total", udp->queries, "A2S datagrams received.");
}

static void print_process(FILE *out, const StatusSnapshot *snapshot)
{
    family(out, "gauge", "arcfire_build_info", NULL, "Always 1.");
    fprintf(out, "arcfire_build_info{release=\"" ARCFIRE_VERSION "\",protocol=\"%d\"} 1\n",
            PROTOCOL_NEWEST);
    COUNTER("arcfire_log_lines_dropped_total", log_writer_dropped(),
            "Lines lost while the log's reader stalled.");
    ProcessUse use = process_use();
    COUNTER("process_cpu_seconds_total", use.cpu_seconds, "User and system CPU time.");
    GAUGE("process_resident_memory_bytes", use.resident_bytes, "Resident memory.");
    GAUGE("process_open_fds", use.open_files, "Open file descriptors.");
    GAUGE("process_start_time_seconds", snapshot->start_time, "Since the Unix epoch.");
}

char *metrics_text(const StatusSnapshot *snapshot, const Recorder *recorder,
                   const ReplayStore *replays)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    ASSERT(out);
    print_ticks(out, snapshot);
    print_players(out, snapshot);
    print_rounds(out, &snapshot->stats, recorder);
    COUNTER("arcfire_replay_bytes_total", replays->written_bytes, "Bytes written to replays.");
    COUNTER("arcfire_replays_cut_short_total", replays->cut_short,
            "Replays that end early, or were not saved.");
    print_pools(out, snapshot->usage.pools);
    print_network(out, snapshot);
    print_process(out, snapshot);
    ASSERT(fclose(out) == 0);
    return text;
}
