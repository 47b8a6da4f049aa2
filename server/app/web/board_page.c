#include "server/app/web/board_page.h"

#include "common/base/clock.h"
#include "common/http/query.h"
#include "protocol/replay_name.h"
#include "server/data/json_fields.h"

#include <stdlib.h>
#include <string.h>

enum { NAMES_SHOWN = 12, USUAL_TEAM_SIZES = 4 };

/* The colours are those of the game's own page. */
const char board_page_style[] =
    "body{margin:0 auto;max-width:60em;padding:16px;background:#0c0b18;color:#f4f6fc;"
    "font:16px/1.5 system-ui,sans-serif}"
    "header{display:flex;gap:16px;justify-content:space-between;align-items:center}"
    "h1{margin:0;color:#ff9228;font-size:28px;overflow-wrap:anywhere}"
    "h2{margin:24px 0 4px;color:#ffd66e;font-size:20px}"
    "a{color:inherit}"
    "nav{display:flex;flex-wrap:wrap;gap:6px;align-items:baseline;margin:8px 0}"
    "nav span{width:5.5em;color:#a4b0cc}"
    "nav a,.play{padding:6px 12px;background:#262a44;text-decoration:none}"
    "nav a[aria-current],.play{background:#ffd66e;color:#100c1c;font-weight:bold}"
    "table{width:100%;margin-top:12px;border-collapse:collapse}"
    "th,td{padding:8px;border-bottom:1px solid #262a44;text-align:right;white-space:nowrap;"
    "vertical-align:top;font-variant-numeric:tabular-nums}"
    "th{color:#a4b0cc;font-weight:normal}"
    ".team{width:100%;text-align:left;white-space:normal;overflow-wrap:anywhere;overflow:hidden}"
    ".won{color:#7ee07e}"
    "small{padding:0 4px;background:#444c6c;font-size:12px}"
    "p,i{color:#a4b0cc}"
    "@media(max-width:560px){.more{display:none}nav span{width:100%}th,td{padding:8px 4px}}";

/* A link to the board that differs from this one in `key`. It takes the value over. */
static void write_link(FILE *out, const json_t *board, const char *key, json_t *value,
                       const char *label)
{
    static const char *const keys[] = {"room_type", "map", "difficulty", "team_size", "day"};
    json_t *query = json_object();
    bool changes_type = strcmp(key, "room_type") == 0;
    for (size_t i = 0; i < COUNT_OF(keys) && !changes_type; i++)
        if (!json_is_null(json_object_get(board, keys[i])))
            json_object_set(query, keys[i], json_object_get(board, keys[i]));
    json_object_set_new(query, key, value);
    char *link = query_from_json("leaderboard", query);
    fputs("<a href=\"", out);
    html_write(out, link);
    fputs(json_equal(value, json_object_get(board, key)) ? "\" aria-current=\"page\">" : "\">",
          out);
    html_write(out, label);
    fputs("</a>", out);
    free(link);
    json_decref(query);
}

static void write_team_links(FILE *out, const json_t *board, const RoomConfig *type)
{
    const json_t *sizes = json_object_get(board, "team_sizes");
    fputs("<nav><span>Players</span>", out);
    for (int size = 1; size <= BOARD_LARGEST_TEAM; size++) {
        bool is_shown = size <= MIN(type->size, USUAL_TEAM_SIZES) ||
                        (uint32_t)size == field_count(board, "team_size");
        for (size_t i = 0; i < json_array_size(sizes); i++)
            is_shown |= json_integer_value(json_array_get(sizes, i)) == size;
        char label[sizeof "-2147483648 or more"];
        snprintf(label, sizeof label, "%d%s", size, size == BOARD_LARGEST_TEAM ? " or more" : "");
        if (is_shown)
            write_link(out, board, "team_size", json_integer(size), label);
    }
    fputs("</nav>\n", out);
}

static void write_day_links(FILE *out, const json_t *board)
{
    uint32_t shown;
    if (!day_parse(field_text(board, "day"), &shown))
        return;
    fputs("<nav><span>Day</span>", out);
    for (uint32_t day = shown - 1; day <= shown + (shown < clock_today()); day++)
        write_link(out, board, "day", json_string(day_format(day).text),
                   day == clock_today() ? "Today" : day_format(day).text);
    fputs("</nav>\n", out);
}

static void write_map_links(FILE *out, const Catalog *catalog, const json_t *board)
{
    if (catalog->maps.count == 0)
        return;
    fputs("<nav><span>Map</span>", out);
    for (uint32_t i = 0; i <= catalog->maps.count; i++) {
        const DrawnMap *map = boards_map_at(catalog, i);
        write_link(out, board, "map", json_string(map_name(map)), map_title(map));
    }
    fputs("</nav>\n", out);
}

static void write_choices(FILE *out, const Catalog *catalog, const json_t *board)
{
    static const char *const titles[BOARD_DIFFICULTIES] = {"Easy", "Normal", "Hard"};
    fputs("<nav><span>Game</span>", out);
    CATALOG_EACH (type, catalog)
        if (type->keeps_rounds)
            write_link(out, board, "room_type", json_string(type->name), type->title);
    fputs("</nav>\n", out);
    write_map_links(out, catalog, board);
    fputs("<nav><span>Difficulty</span>", out);
    for (int i = 0; i < BOARD_DIFFICULTIES; i++)
        write_link(out, board, "difficulty", json_string(board_difficulty_names[i]), titles[i]);
    fputs("</nav>\n", out);
    write_team_links(out, board, catalog_find(catalog, field_text(board, "room_type")));
    write_day_links(out, board);
}

static void write_team(FILE *out, const json_t *players)
{
    size_t count = json_array_size(players), unshown_bots = 0;
    for (size_t i = 0; i < count; i++) {
        const json_t *player = json_array_get(players, i);
        bool is_bot = json_is_true(json_object_get(player, "bot"));
        if (i >= NAMES_SHOWN) {
            unshown_bots += is_bot;
            continue;
        }
        fputs(i ? ", <bdi>" : "<bdi>", out);
        html_write(out, field_text(player, "name"));
        fputs(field_text(player, "name")[0] ? "</bdi>" : "</bdi><i>erased</i>", out);
        if (is_bot)
            fputs(" <small>bot</small>", out);
    }
    if (count > NAMES_SHOWN)
        fprintf(out, " <i>and %zu more, of whom %zu are bots</i>", count - NAMES_SHOWN,
                unshown_bots);
}

static void write_round(FILE *out, const json_t *round, size_t rank)
{
    uint32_t seconds = field_count(round, "seconds");
    fprintf(out, "<tr><td>%zu<td class=\"team\">", rank);
    write_team(out, json_object_get(round, "players"));
    bool won = strcmp(field_text(round, "outcome"), outcome_names[OUTCOME_WON]) == 0;
    fprintf(out, "<td>%s%u<td>%u<td class=\"more\">%u:%02u<td class=\"more\">",
            won ? "<span class=\"won\">Won</span> " : "", field_count(round, "wave"),
            field_count(round, "score"), seconds / 60, seconds % 60);
    fprintf(out, "%.10s<td>", field_text(round, "ended"));
    if (replay_name_is_valid(field_text(round, "replay"), ""))
        fprintf(out, "<a href=\"./?replay=%s\">Watch</a>", field_text(round, "replay"));
    fputc('\n', out);
}

static void write_board(FILE *out, const json_t *board)
{
    const json_t *rounds = json_object_get(board, "rounds");
    fputs("<h2>", out);
    html_write(out, field_text(board, "title"));
    if (field_text(board, "map_title")[0]) {
        fputs(" on <bdi>", out);
        html_write(out, field_text(board, "map_title"));
        fputs("</bdi>", out);
    }
    fputs("</h2>\n", out);
    if (json_is_true(json_object_get(board, "changed_rules")))
        fputs("<p>This game has rules of its own. Only rounds under these very rules count.</p>\n",
              out);
    if (json_array_size(rounds) == 0) {
        fputs("<p>Nobody has a round on this board yet.</p>\n", out);
        return;
    }
    fputs("<table>\n<tr><th>#<th class=\"team\">Team<th>Wave<th>Score<th class=\"more\">Time"
          "<th class=\"more\">Date<th>\n",
          out);
    for (size_t i = 0; i < json_array_size(rounds); i++)
        write_round(out, json_array_get(rounds, i), i + 1);
    fputs("</table>\n", out);
}

char *board_page_write(const BoardSettings *settings, const json_t *board)
{
    char *page;
    size_t size;
    FILE *out = open_memstream(&page, &size);
    ASSERT(out);
    fputs("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<link rel=\"icon\" href=\"data:,\">\n"
          "<link rel=\"stylesheet\" href=\"" BOARD_STYLE_NAME "\">\n<title>Leaderboard: ",
          out);
    html_write(out, settings->server_name);
    fputs("</title>\n<header><h1><bdi>", out);
    html_write(out, settings->server_name);
    fputs("</bdi> leaderboard</h1><a class=\"play\" href=\"./\">Play</a></header>\n", out);
    /* A link that named no map would lead to whichever has rounds. */
    json_t *named = json_copy((json_t *)board);
    if (settings->catalog.maps.count > 0 && !field_text(board, "map")[0])
        json_object_set_new(named, "map", json_string(MAP_NAME_GENERATED));
    write_choices(out, &settings->catalog, named);
    json_decref(named);
    write_board(out, board);
    ASSERT(fclose(out) == 0);
    return page;
}
