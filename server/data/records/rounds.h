/* Writes rounds to the records, reads them back as JSON, and removes them. Each function leaves any
 * failure in the Sql. docs/admin-api.md gives the fields. */
#pragma once

#include "server/data/records/sql.h"
#include "server/model/round_record.h"

/* Gives the round's number once it is safely on disk. It sorts the record's players. */
int64_t rounds_save(Sql *sql, RoundRecord *record);

/* From 1, or 0 if it is below BOARD_LOWEST_RANK. */
uint32_t rounds_rank(Sql *sql, const RoundRecord *record, int64_t id);

typedef struct RoundFilter {
    const char *room_type, *player; /* each may be NULL; the second is a name or an identity */
    int64_t before;                 /* a round's number, or 0 */
    uint32_t limit;
} RoundFilter;

/* Newest first. */
json_t *rounds_list(Sql *sql, const RoundFilter *filter);

/* The best first: by the wave, then a win, then the score, and then the earlier. */
json_t *rounds_top(Sql *sql, const BoardKey *board, uint32_t limit);

/* Bit n - 1 is set if the board for teams of n has a round. The key's own team size is ignored. */
uint32_t rounds_team_sizes(Sql *sql, const BoardKey *board);

/* Removes one batch of the rounds that ended before the moment. Gives an array with the
 * `replay` of each, whose file the caller removes. */
json_t *rounds_prune(Sql *sql, int64_t moment);

/* Everyone whom `text` could mean, as objects with `identity`, `name` and `rounds`. Those who had
 * no identity are told apart only by their name. */
json_t *rounds_find_players(Sql *sql, const char *text);

/* Takes one of those objects' name, identity and figures out of every round, and out of the file's
 * free space. A round in which nobody else played goes altogether. Gives that player's rounds as
 * rounds_prune does. */
json_t *rounds_erase_player(Sql *sql, const json_t *player);

/* Does the same to a round that is yet to be saved. Gives whether anyone is left in it. */
bool rounds_erase_in_record(RoundRecord *record, const json_t *player);
