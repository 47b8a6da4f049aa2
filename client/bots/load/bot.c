#include "client/bots/load/bot.h"

#include "client/bots/load/commentary.h"
#include "common/base/clock.h"
#include "common/base/text.h"
#include "common/net/client/link.h"
#include <string.h>

#define RELEASE_THAT_DOES_NOT_SAY "0.1.0"
/* Longer than a client waits for a silent server, so that one that died near the end is noticed. */
#define LONGEST_SETTLING (3500 * MILLISECOND)
/* A shorter silence at the end of a visit is only a gap that was cut short. */
#define NOTABLE_SILENCE (100 * MILLISECOND)

static const LoadTarget *target_of(const Bot *bot)
{
    return &bot->plan->targets[bot->plan->assignments[bot->index].target];
}

static bool is_in_game(const Bot *bot)
{
    return bot->state == BOT_PLAYING || bot->state == BOT_SETTLING;
}

static void count_drop(Bot *bot, Reason reason, const char *cause)
{
    if (!bot->dropped)
        failures_add(&bot->sample->tally.counts.dropped, reason, target_of(bot)->label, cause);
    bot->dropped = true;
}

static void note_server(const Client *client, BotSample *sample)
{
    char key[KEY_TEXT_SIZE];
    key_to_text(client_status(client)->server_key, key);
    ServerDescription *server = &sample->server;
    if (*server->key) {
        sample->tally.counts.sums[SUM_RESTART_SIGNS] += strcmp(key, server->key) != 0;
        return;
    }
    const RoomState *room = client_room(client);
    text_copy(server->key, sizeof server->key, key);
    text_copy(server->name, sizeof server->name, room->server);
    text_copy(server->release, sizeof server->release,
              *room->release ? room->release : RELEASE_THAT_DOES_NOT_SAY);
}

static void begin_play(Bot *bot)
{
    Tally *tally = &bot->sample->tally;
    tally->counts.sums[SUM_FIRST_JOINS] += bot->joins++ == 0;
    tally->counts.sums[SUM_JOINS]++;
    histogram_add(&tally->times[TIME_JOIN], bot->now - bot->started);
    note_server(bot->client, bot->sample);

    bot->state = BOT_PLAYING;
    bot->admitted = true;
    bot->reported_at = bot->now;
    if (bot->group->behavior == BEHAVIOR_CHURN) {
        double stay_ms = (0.5 + rng_fraction(&bot->rng)) * bot->group->stay_ms;
        bot->until = bot->now + (Micros)(stay_ms * MILLISECOND);
    }
}

static void count_join(Bot *bot, bool resumed)
{
    if (bot->state == BOT_JOINING) {
        begin_play(bot);
        return;
    }
    bot->sample->tally.counts.sums[resumed ? SUM_RESUMED : SUM_RESTART_SIGNS]++;
    if (!resumed)
        count_drop(bot, bot->lost_for, "The server lost the bot's place, and it joined afresh.");
}

/* A bot reads its socket once a frame. That wait is no part of the link's round trip. */
static Micros time_unread(const Bot *bot)
{
    Micros age = server_connection_arrival_age(&bot->connection);
    return MAX(age - (clock_now() - bot->now), 0);
}

static void measure(Bot *bot, const Event *event)
{
    Histogram *times = bot->sample->tally.times;
    switch (event->type) {
    case EVENT_SNAPSHOT:
        if (bot->last_snapshot)
            histogram_add(&times[TIME_GAP], event->span);
        bot->last_snapshot = bot->now;
        break;
    case EVENT_COMMAND_RUN:
        histogram_add(&times[TIME_LATENCY], event->span);
        break;
    case EVENT_PONG:
        histogram_add(&times[TIME_RTT], MAX(event->span - time_unread(bot), 0));
        break;
    case EVENT_JOINED:
        count_join(bot, event->count == 1);
        break;
    case EVENT_LOST:
        bot->sample->tally.counts.sums[SUM_LOST_CONNECTIONS]++;
        bot->lost_for = event->reason;
        break;
    default:
        break;
    }
}

static void on_event(void *context, const Event *event)
{
    Bot *bot = context;
    measure(bot, event);
    if (bot->index == 0 && bot->plan->commentary && bot->state != BOT_SETTLING)
        commentary_on_event(plan_console(bot->plan), bot->client, event,
                            bot->now - bot->first_started);
}

bool bot_init(Bot *bot, uint32_t index, const Plan *plan, BotSample *samples, Problem *problem)
{
    *bot = (Bot){.plan = plan,
                 .group = &plan->groups[plan->assignments[index].group],
                 .sample = &samples[sample_position(plan, plan->assignments[index])],
                 .index = index,
                 .rng = {~(plan->seed + index)}};
    ClientLinkDesc desc = target_of(bot)->link;
    desc.conditions = bot->group->conditions;
    desc.failure = &bot->link_failure;
    return client_link_open(&desc, &bot->connection.link, problem);
}

static void forget_visit(Bot *bot)
{
    if (!bot->client)
        return;
    server_connection_drop_client(&bot->connection);
    brain_destroy(bot->brain);
    bot->client = NULL;
}

void bot_destroy(Bot *bot)
{
    forget_visit(bot);
    server_connection_close(&bot->connection, clock_now());
}

static RoomWish wish_of(const BotGroup *group)
{
    /* The other behaviours are workloads, which must cost every release the same. */
    RoomWish wish = {
        .knows_rooms = group->behavior == BEHAVIOR_PLAY, .is_bot = true, .asks_release = true};
    if (*group->room_type) {
        wish.knows_rooms = true;
        wish.create_flags = CREATE_IF_MISSING | CREATE_START_AT_ONCE;
        text_copy(wish.room_type, sizeof wish.room_type, group->room_type);
    }
    return wish;
}

void bot_start(Bot *bot, Micros now)
{
    const Plan *plan = bot->plan;
    const BotGroup *group = bot->group;
    char name[SENTENCE_SIZE], room[NAME_SIZE];
    plan_bot_name(plan, bot->index, name);
    group_room_name(group, plan->assignments[bot->index], room);
    ClientDesc desc = {
        .listener = {bot, on_event},
        .name = name,
        .room = room,
        .password = group->password,
        .wish = wish_of(group),
        .server_key = plan->has_key ? plan->server_key : NULL,
        .blind = behavior_is_blind((Behavior)group->behavior) && !plan->commentary,
    };
    if (bot->joins == 0)
        bot->first_started = now;
    bot->state = BOT_JOINING;
    bot->until = NEVER;
    bot->started = now;
    bot->last_snapshot = 0;
    bot->dropped = false;
    bot->reported_stats = (ClientStats){0};
    uint64_t seed = plan->seed + bot->index + (uint64_t)bot->joins * MAX_BOTS;
    bot->brain = group->behavior == BEHAVIOR_PLAY
                     ? brain_create_player((PlayStyle){.skill = (Skill)group->skill}, seed)
                     : brain_create((Behavior)group->behavior, seed);
    server_connection_join(&bot->connection, desc, now);
    bot->client = bot->connection.client;
}

static void end_visit(Bot *bot, BotState next, Micros now)
{
    if (bot->last_snapshot && now - bot->last_snapshot > NOTABLE_SILENCE)
        histogram_add(&bot->sample->tally.times[TIME_GAP], now - bot->last_snapshot);
    client_leave(bot->client);
    bot_report(bot, now);
    forget_visit(bot);
    bot->state = next;
    bot->lingering = true;
}

static void fail(Bot *bot, Micros now)
{
    const ClientStatus *status = client_status(bot->client);
    bool link_knows = status->reason == REASON_UNREACHABLE && bot->link_failure.text[0];
    const char *cause = link_knows ? bot->link_failure.text : status->text;
    if (is_in_game(bot))
        count_drop(bot, status->reason, cause);
    else
        failures_add(&bot->sample->tally.counts.refused, status->reason, target_of(bot)->label,
                     cause);
    end_visit(bot, BOT_FAILED, now);
}

void bot_prefetch(const Bot *bot)
{
    if (!bot->client)
        return;
    server_connection_prefetch(&bot->connection);
    prefetch(bot->brain, 1);
}

void bot_serve(Bot *bot, Micros due, Micros now)
{
    bot->now = now;
    server_connection_receive(&bot->connection, now);
    /* The brain is given the scheduled time, so that lateness in this process shows as latency. */
    Controls controls =
        bot->state == BOT_SETTLING ? CONTROLS_IDLE : brain_think(bot->brain, bot->client, due);
    server_connection_update(&bot->connection, &controls, now);
    if (client_status(bot->client)->phase == CLIENT_ENDED)
        fail(bot, now);
}

/* A client keeps trying for as long as it takes. Without this, a server that died in the middle of
 * a run would pass it. */
static void count_drop_if_lost(Bot *bot)
{
    if (client_status(bot->client)->phase == CLIENT_RECONNECTING)
        count_drop(bot, bot->lost_for,
                   "The connection was lost, and was not back when the bot was due to leave.");
}

void bot_settle(Bot *bot, Micros now)
{
    if (bot->state == BOT_JOINING) {
        end_visit(bot, BOT_AWAY, now);
        return;
    }
    count_drop_if_lost(bot);
    bot->state = BOT_SETTLING;
    bot->datagrams_before_settling = server_connection_traffic(&bot->connection).datagrams_down;
    bot->until = now + LONGEST_SETTLING;
}

/* Even a bot with nothing to wait for must hear from its server once more, to know that it lives.
 */
bool bot_is_settled(const Bot *bot, Micros now)
{
    return now >= bot->until || !bot_is_connected(bot) ||
           (client_is_settled(bot->client) &&
            server_connection_traffic(&bot->connection).datagrams_down >
                bot->datagrams_before_settling);
}

void bot_leave(Bot *bot, Micros now)
{
    /* One Ctrl-C often stops the bots and their server together. */
    if (bot->lost_for != REASON_SHUTDOWN)
        count_drop_if_lost(bot);
    end_visit(bot, BOT_AWAY, now);
}

static void report_traffic(Bot *bot)
{
    uint64_t *sums = bot->sample->tally.counts.sums;
    Traffic traffic = server_connection_traffic(&bot->connection), *had = &bot->reported_traffic;
    sums[SUM_BYTES_UP] += traffic.bytes_up - had->bytes_up;
    sums[SUM_BYTES_DOWN] += traffic.bytes_down - had->bytes_down;
    sums[SUM_DATAGRAMS_UP] += traffic.datagrams_up - had->datagrams_up;
    sums[SUM_DATAGRAMS_DOWN] += traffic.datagrams_down - had->datagrams_down;
    *had = traffic;
}

void bot_linger(Bot *bot, Micros now)
{
    bot->lingering = server_connection_linger(&bot->connection, now);
    report_traffic(bot);
}

void bot_report(Bot *bot, Micros now)
{
    if (!bot->client)
        return;
    uint64_t *sums = bot->sample->tally.counts.sums;
    if (is_in_game(bot))
        sums[SUM_BOT_US] += (uint64_t)(now - bot->reported_at);
    bot->reported_at = now;

    ClientStats stats = client_stats(bot->client), *was = &bot->reported_stats;
    sums[SUM_SHOTS_FIRED] += stats.shots_fired - was->shots_fired;
    sums[SUM_SHOTS_HIT] += stats.shots_hit - was->shots_hit;
    sums[SUM_SNAPSHOTS] += stats.snapshots - was->snapshots;
    sums[SUM_SNAPSHOTS_LOST] += stats.snapshots_lost - was->snapshots_lost;
    sums[SUM_DECODE_ERRORS] += stats.decode_errors - was->decode_errors;
    *was = stats;
    report_traffic(bot);
}

bool bot_is_connected(const Bot *bot)
{
    return is_in_game(bot) && client_status(bot->client)->phase == CLIENT_PLAYING;
}
