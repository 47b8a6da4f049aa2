#include "server/app/roster.h"

#include "common/base/clock.h"
#include "common/base/text.h"

#include <stdlib.h>

static void copy(Station *station, void *context)
{
    Roster *roster = context;
    roster->count = control_attendees(station->server, roster->members, roster->count);
    roster->now = clock_now();
}

bool roster_take(Roster *roster, Web *web)
{
    size_t most = (size_t)web->config->server.max_players;
    *roster = (Roster){.members = allocate(most, sizeof(Attendee)), .count = most};
    return errands_send(web->errands, copy, roster);
}

void roster_destroy(Roster *roster)
{
    free(roster->members);
}

json_t *roster_member_json(const Roster *roster, const Attendee *member)
{
    static const char *const states[] = {[PRESENCE_PLAYING] = "playing",
                                         [PRESENCE_SPECTATING] = "spectating",
                                         [PRESENCE_AWAY] = "away"};
    char address[ADDRESS_TEXT_SIZE];
    ip_format(member->address.ip, address);
    return json_pack("{sI ss ss ss ss sI sI}", "id", (json_int_t)member->id, "name", member->name,
                     "room", member->room, "address", address, "state", states[member->presence],
                     "score", (json_int_t)member->score, "seconds",
                     (json_int_t)((roster->now - member->joined) / SECOND));
}

static bool matches(const Attendee *member, const json_t *player)
{
    const char *name = json_string_value(player);
    return name ? !text_fault(name) && text_names_match(member->name, name)
                : json_is_integer(player) && json_integer_value(player) == member->id;
}

const Attendee *roster_find(const Roster *roster, const json_t *player, HttpReply *refusal)
{
    const Attendee *found = NULL;
    size_t count = 0;
    for (const Attendee *member = roster->members; member < roster->members + roster->count;
         member++) {
        if (matches(member, player)) {
            found = member;
            count++;
        }
    }
    if (count == 0)
        *refusal =
            http_reply_error(STATUS_NOT_FOUND, "no player has that id or name: list the players");
    if (count > 1)
        *refusal = http_reply_error(
            STATUS_CONFLICT, "%zu players have that name: list the players, and give an id", count);
    return count == 1 ? found : NULL;
}
