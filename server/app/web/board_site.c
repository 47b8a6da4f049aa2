#include "server/app/web/board_site.h"

#include "common/base/clock.h"
#include "common/http/status.h"
#include "server/app/web/board_page.h"

#include <string.h>

/* One address cannot use up the site's allowance, and the site keeps time for players who join. */
#define ADDRESS_RATE ((Rate){SECOND / 20, 100})
#define SITE_RATE ((Rate){SECOND / 200, 200})

enum { PAGE_ROWS = 25 };

void board_site_init(BoardSite *site, Boards *boards)
{
    *site = (BoardSite){.boards = boards};
    secure_random(&site->by_address.salt, sizeof site->by_address.salt);
}

static void remove_private_fields(json_t *board)
{
    json_t *rounds = json_object_get(board, "rounds");
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        json_t *round = json_array_get(rounds, i), *players = json_object_get(round, "players");
        json_object_del(round, "room");
        for (size_t j = 0; j < json_array_size(players); j++)
            json_object_del(json_array_get(players, j), "identity");
    }
}

static HttpReply make_page(const BoardSite *site, const BoardSettings *settings,
                           const HttpRequest *request)
{
    if (!site->boards->recorder->queue)
        return http_reply_sentence(STATUS_NOT_FOUND,
                                   "This server keeps no records, since it has no data folder.");
    if (!settings->has_page)
        return http_reply_sentence(STATUS_NOT_FOUND,
                                   "This server shows its leaderboard only inside the game.");
    BoardSearch search = {&settings->catalog, .limit = PAGE_ROWS};
    Problem problem = {"it cannot be read"}, sentence;
    if (!request->body || !board_name_from_query(request->body, &search.name, &problem)) {
        problem_set(&sentence, "The link is wrong: %s.", problem.text);
        return http_reply_sentence(STATUS_BAD_REQUEST, sentence.text);
    }
    if (!catalog_find(&settings->catalog, search.name.room_type))
        return http_reply_sentence(STATUS_NOT_FOUND,
                                   "This server has no such type of room. Check the link.");
    if (!boards_have_map(&settings->catalog, search.name.map))
        return http_reply_sentence(STATUS_NOT_FOUND,
                                   "This server has no such map. Check the link.");
    json_t *board = boards_read_one(site->boards, &search, &problem);
    if (!board)
        return http_reply_sentence(STATUS_UNAVAILABLE,
                                   "The records cannot be read just now. Try again later.");
    remove_private_fields(board);
    if (strcmp(request->path, "leaderboard.json") == 0)
        return http_reply_json(STATUS_OK, board);
    char *page = board_page_write(settings, board);
    json_decref(board);
    return (HttpReply){STATUS_OK, "text/html; charset=utf-8", .text = page};
}

HttpReply board_site_handle(void *context, const HttpRequest *request)
{
    BoardSite *site = context;
    if (strcmp(request->path, BOARD_STYLE_NAME) == 0)
        return (HttpReply){STATUS_OK, "text/css; charset=utf-8", .text = strdup(board_page_style)};
    if (strcmp(request->path, "leaderboard") != 0 && strcmp(request->path, "leaderboard.json") != 0)
        return (HttpReply){0};
    Micros now = clock_now();
    if (!bucket_take(address_bucket(&site->by_address, request->ip), ADDRESS_RATE, now) ||
        !bucket_take(&site->requests, SITE_RATE, now))
        return http_reply_sentence(
            STATUS_TOO_MANY, "The leaderboard is being asked for too often. Try again shortly.");
    BoardSettings settings = boards_settings(site->boards);
    HttpReply reply = make_page(site, &settings, request);
    catalog_destroy(&settings.catalog);
    return reply;
}
