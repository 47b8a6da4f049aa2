#include "client/game/survey.h"

#include "common/base/clock.h"
#include "common/base/text.h"
#include "common/net/locator.h"

#include <SDL.h>
#include <netinet/in.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { POLL_MS = 2 };

static const Micros ask_gap = SECOND;
/* Long enough for two questions to be lost. */
static const Micros patience = 3500 * MILLISECOND;

/* A server on this machine is asked from loopback, so that it opens no port to the network. */
typedef enum Side { SIDE_LOOPBACK, SIDE_NETWORK, SIDES } Side;

/* What the thread knows of the row with the same index. */
typedef struct Target {
    Locator *locator; /* until it has answered */
    Address address;  /* its port is 0 until it has been found */
    Micros heard;     /* or when it was listed */
} Target;

struct Survey {
    SDL_Thread *thread;
    atomic_bool stopping;
    SDL_mutex *lock; /* of the listing */
    Listing listing;

    Target targets[LISTING_MAX_ROWS];
    Browser *browsers[SIDES];
    Address lan;
    Micros next_ask;
};

static void ask(Survey *survey, Address address, Micros now)
{
    if (address.port == 0)
        return;
    bool local = address.ip >> 24 == IN_LOOPBACKNET;
    Browser **browser = &survey->browsers[local ? SIDE_LOOPBACK : SIDE_NETWORK];
    if (!*browser)
        *browser = browser_create(local ? INADDR_LOOPBACK : INADDR_ANY);
    if (*browser)
        browser_ask(*browser, address, now);
}

static void ask_all(Survey *survey, Micros now)
{
    survey->next_ask = now + ask_gap;
    for (size_t i = 0; i < survey->listing.count && survey->listing.rows[i].recent; i++)
        ask(survey, survey->targets[i].address, now);
    ask(survey, survey->lan, now);
}

static void finish_lookup(Survey *survey, Target *target, Micros now)
{
    Problem problem;
    if (locator_poll(target->locator, &target->address, &problem) == LOCATOR_WAITING)
        return;
    locator_destroy(target->locator);
    target->locator = NULL;
    ask(survey, target->address, now);
}

/* Two recent names can be one server, so every row is looked at. */
static bool update_rows(Survey *survey, const ListedServer *server)
{
    bool listed = false;
    for (size_t i = 0; i < survey->listing.count; i++) {
        Target *target = &survey->targets[i];
        if (target->address.ip != server->address.ip ||
            target->address.port != server->address.port)
            continue;
        ServerRow *row = &survey->listing.rows[i];
        row->answer = ANSWER_HEARD;
        row->info = server->info;
        row->ping = server->ping;
        target->heard = server->heard;
        listed = true;
    }
    return listed;
}

static void take_answer(Survey *survey, const ListedServer *server)
{
    Listing *listing = &survey->listing;
    if (update_rows(survey, server) || !listing->searches_lan || listing->count == LISTING_MAX_ROWS)
        return;
    survey->targets[listing->count].address = server->address;
    address_format(server->address, listing->rows[listing->count++].address);
    update_rows(survey, server);
}

static void step(Survey *survey, Micros now)
{
    for (size_t i = 0; i < RECENT_COUNT; i++)
        if (survey->targets[i].locator)
            finish_lookup(survey, &survey->targets[i], now);
    if (now >= survey->next_ask)
        ask_all(survey, now);
    for (Side side = 0; side < SIDES; side++) {
        Browser *browser = survey->browsers[side];
        if (browser)
            browser_receive(browser, now);
        for (size_t i = 0; browser && browser_server(browser, i); i++)
            take_answer(survey, browser_server(browser, i));
    }
    for (size_t i = 0; i < survey->listing.count; i++)
        if (now - survey->targets[i].heard > patience)
            survey->listing.rows[i].answer = ANSWER_NONE;
}

static int run(void *context)
{
    Survey *survey = context;
    while (!survey->stopping) {
        SDL_LockMutex(survey->lock);
        step(survey, clock_now());
        SDL_UnlockMutex(survey->lock);
        SDL_Delay(POLL_MS);
    }
    return 0;
}

static void add_recent(Survey *survey, const char *address)
{
    Target *target = &survey->targets[survey->listing.count];
    ServerRow *row = &survey->listing.rows[survey->listing.count++];
    text_copy(row->address, sizeof row->address, address);
    row->recent = true;
    target->heard = clock_now();
    Endpoint endpoint;
    Problem problem;
    if (endpoint_parse(address, DEFAULT_PORT, &endpoint, &problem))
        target->locator = locator_create(&endpoint, target->heard);
}

Survey *survey_start(const Preferences *preferences, Address lan)
{
    Survey *survey = allocate(1, sizeof *survey);
    survey->lan = lan;
    survey->listing.searches_lan = lan.port != 0;
    for (size_t i = 0; i < RECENT_COUNT && preferences->recent[i][0]; i++)
        add_recent(survey, preferences->recent[i]);
    /* Most look-ups are over by then, so a recent server nearby is not listed as a new one too. */
    survey->next_ask = clock_now() + 100 * MILLISECOND;
    /* Without a thread nobody answers, and the recent servers can still be chosen. */
    survey->lock = SDL_CreateMutex();
    if (survey->lock)
        survey->thread = SDL_CreateThread(run, "survey", survey);
    return survey;
}

void survey_stop(Survey *survey)
{
    if (!survey)
        return;
    survey->stopping = true;
    SDL_WaitThread(survey->thread, NULL);
    SDL_DestroyMutex(survey->lock);
    for (size_t i = 0; i < RECENT_COUNT; i++)
        locator_destroy(survey->targets[i].locator);
    for (Side side = 0; side < SIDES; side++)
        browser_destroy(survey->browsers[side]);
    free(survey);
}

void survey_read(Survey *survey, Listing *listing)
{
    SDL_LockMutex(survey->lock);
    *listing = survey->listing;
    SDL_UnlockMutex(survey->lock);
}
