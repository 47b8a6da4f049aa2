#include "client/bots/bot.h"

#include "client/bots/commentary.h"

static void on_connected(void *context, Micros now)
{
    client_connected(((Bot *)context)->client, now);
}

static void on_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                        Micros now)
{
    client_received(((Bot *)context)->client, channel, bytes, size, now);
}

static void on_disconnected(void *context, Micros now)
{
    client_disconnected(((Bot *)context)->client, now);
}

static void count_drop(Bot *bot, const char *cause)
{
    if (!bot->dropped)
        casualties_add(&bot->tally->dropped, cause);
    bot->dropped = true;
}

static void count_join(Bot *bot, bool resumed)
{
    if (!bot->joined)
        bot->tally->joined++;
    else if (resumed)
        bot->tally->resumed++;
    else if (bot->seated)
        count_drop(bot, "The server lost the bot's place, and it joined afresh.");
    if (!bot->seated && bot->plan->behavior == BEHAVIOR_CHURN)
        bot->leaves =
            bot->now + (Micros)((0.5 + rng_fraction(&bot->rng)) * bot->plan->stay_ms * MILLISECOND);
    bot->seated = true;
    bot->joined = true;
}

static void count_end(Bot *bot)
{
    const char *cause = client_status(bot->client)->text;
    if (bot->joined)
        count_drop(bot, cause);
    else
        casualties_add(&bot->tally->refused, cause);
}

static void hear(void *context, const Event *event)
{
    Bot *bot = context;
    if (bot->finished)
        return;
    if (event->type == EVENT_COMMAND_RUN)
        histogram_add(&bot->tally->latency, event->span);
    else if (event->type == EVENT_JOINED)
        count_join(bot, event->count == 1);
    else if (event->type == EVENT_LOST)
        bot->tally->lost_connections++;
    else if (event->type == EVENT_ENDED && event->reason != REASON_LEFT)
        count_end(bot);
    if (bot->index == 0 && bot->plan->commentary)
        commentary_tell(stdout, bot->client, event, bot->now - bot->started);
}

bool bot_init(Bot *bot, uint32_t index, const Plan *plan, Address server, Tally *tally,
              Problem *problem)
{
    DialerDesc desc = {
        .server = server,
        .impairment = plan->impairment,
        .context = bot,
        .connected = on_connected,
        .received = on_received,
        .disconnected = on_disconnected,
    };
    *bot = (Bot){.plan = plan, .tally = tally, .index = index, .rng = {~(plan->seed + index)}};
    bot->dialer = dialer_create(&desc, problem);
    return bot->dialer != NULL;
}

void bot_destroy(Bot *bot)
{
    if (bot->client) {
        client_destroy(bot->client);
        brain_destroy(bot->brain);
    }
    if (bot->dialer)
        dialer_destroy(bot->dialer);
}

void bot_start(Bot *bot, Micros now)
{
    const Plan *plan = bot->plan;
    char name[SENTENCE_SIZE];
    snprintf(name, sizeof name, "%s-%u", plan->prefix, bot->index + 1);
    ClientDesc desc = {
        .transport = dialer_transport(bot->dialer),
        .listener = {bot, hear},
        .name = name,
        .room = plan->room,
        .password = plan->password,
        .blind = behavior_is_blind((Behavior)plan->behavior),
    };
    if (!bot->joined)
        bot->started = now;
    bot->seated = false;
    bot->leaves = NEVER;
    bot->brain = brain_create((Behavior)plan->behavior, plan->seed + bot->index);
    bot->client = client_create(&desc, now);
}

static void add_visit(const Bot *bot, Totals *totals)
{
    ClientStats stats = client_stats(bot->client);
    totals->shots_fired += stats.shots_fired;
    totals->shots_hit += stats.shots_hit;
    totals->snapshots += stats.snapshots;
    totals->snapshots_lost += stats.snapshots_lost;
    totals->decode_errors += stats.decode_errors;
}

static void come_again(Bot *bot, Micros now)
{
    client_leave(bot->client);
    add_visit(bot, &bot->earlier);
    client_destroy(bot->client);
    brain_destroy(bot->brain);
    bot_start(bot, now);
}

void bot_serve(Bot *bot, Micros due, Micros now)
{
    if (!bot_is_active(bot))
        return;
    bot->now = now;
    dialer_receive(bot->dialer, now);
    if (now >= bot->leaves && bot_is_active(bot) && !bot->finished)
        come_again(bot, now);
    /* The brain lives on the timetable, so that lateness in this process shows as latency. */
    Controls controls = brain_think(bot->brain, bot->client, due);
    client_update(bot->client, &controls, now);
    dialer_flush(bot->dialer, now);
}

void bot_finish(Bot *bot)
{
    /* A client keeps trying for as long as it takes. Without this, a server that died in the
     * middle of a run would pass it. */
    if (bot->joined && client_status(bot->client)->phase == CLIENT_RECONNECTING)
        count_drop(bot, "The connection was lost, and was not back when the run ended.");
    bot->finished = true;
}

void bot_leave(Bot *bot, Micros now)
{
    if (!bot_is_active(bot))
        return;
    client_leave(bot->client);
    dialer_flush(bot->dialer, now);
}

bool bot_is_active(const Bot *bot)
{
    return bot->client && client_status(bot->client)->phase != CLIENT_ENDED;
}

void bot_add_totals(const Bot *bot, Totals *totals)
{
    if (!bot->client)
        return;
    Traffic traffic = dialer_traffic(bot->dialer);
    add_visit(bot, totals);
    totals->shots_fired += bot->earlier.shots_fired;
    totals->shots_hit += bot->earlier.shots_hit;
    totals->snapshots += bot->earlier.snapshots;
    totals->snapshots_lost += bot->earlier.snapshots_lost;
    totals->decode_errors += bot->earlier.decode_errors;
    totals->bytes_up += traffic.bytes_up;
    totals->bytes_down += traffic.bytes_down;
}
