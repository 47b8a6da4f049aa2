/* Reads the leaderboards, for the game, the page and the admin API. A room type has a board for
 * each map, difficulty and team size, and a daily run has those for each day. A board holds only
 * rounds that were played under the rules that the type has now, on the map as it is now. */
#pragma once

#include "server/app/config/config.h"
#include "server/app/records/recorder.h"
#include "server/core/types/catalog.h"

/* It must not move while it is open. */
typedef struct Boards {
    Recorder *recorder;
    JobQueue *queue;      /* of the game's queries */
    pthread_mutex_t lock; /* guards the settings */
    struct BoardSettings {
        char server_name[NAME_SIZE];
        bool has_page;
        Catalog catalog;
    } settings;
} Boards;

typedef struct BoardSettings BoardSettings;

void boards_open(Boards *boards, Recorder *recorder, const Config *config);
void boards_close(Boards *boards);
void boards_configure(Boards *boards, const Config *config);

/* A copy, whose catalog the caller destroys. */
BoardSettings boards_settings(Boards *boards);

/* Reads a board's name from the fields `room_type`, `map`, `difficulty`, `team_size` and `day` of a
 * query. Each may be missing. */
bool board_name_from_query(const json_t *query, BoardName *name, Problem *problem);

/* Whether a board's name can have this for its map. */
bool boards_have_map(const Catalog *catalog, const char *name);

/* The maps in the order that boards are listed, which begins with NULL for generated arenas. The
 * position wraps round. */
const DrawnMap *boards_map_at(const Catalog *catalog, uint32_t position);

typedef struct BoardSearch {
    const Catalog *catalog;
    BoardName name;
    uint32_t likely_team_size; /* as in a BoardOrder */
    uint32_t limit;            /* of the rounds on a board */
} BoardSearch;

/* Gives one board for players to see, as docs/admin-api.md describes it, and chooses whatever the
 * name leaves open. The type must be in the catalog. It gives NULL with a problem if the records
 * cannot be read. */
json_t *boards_read_one(Boards *boards, const BoardSearch *search, Problem *problem);

/* Gives the host an array of every board that fits the name and has a round. */
json_t *boards_read_all(Boards *boards, const BoardSearch *search, Problem *problem);

/* Sets the `replay` of each of these rounds to null if its file has gone and, unless the reader is
 * the host, if its room was private. */
void boards_hide_replays(const Boards *boards, json_t *rounds, bool is_for_host);
