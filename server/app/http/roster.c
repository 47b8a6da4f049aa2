#include "server/app/http/roster.h"

#include "common/base/clock.h"
#include "common/base/text.h"

#include <stdlib.h>

static void copy(ServerHost *host, void *context)
{
    Roster *roster = context;
    roster->count = admin_list_members(host->server, roster->members, roster->count);
    roster->now = clock_now();
}

bool roster_take(Roster *roster, RouteContext *routes)
{
    size_t most = (size_t)routes->config->server.max_players;
    *roster = (Roster){.members = allocate(most, sizeof(MemberInfo)), .count = most};
    return main_thread_call(routes->main_thread, copy, roster);
}

void roster_destroy(Roster *roster)
{
    free(roster->members);
}

json_t *roster_member_json(const Roster *roster, const MemberInfo *member)
{
    static const char *const states[] = {[PRESENCE_PLAYING] = "playing",
                                         [PRESENCE_SPECTATING] = "spectating",
                                         [PRESENCE_AWAY] = "away"};
    char address[ADDRESS_TEXT_SIZE];
    ip_format(member->address.ip, address);
    char fingerprint[FINGERPRINT_SIZE];
    player_key_fingerprint(member->identity, fingerprint);
    return json_pack("{sI ss ss ss ss sI sI ss?}", "id", (json_int_t)member->id, "name",
                     member->name, "room", member->room, "address", address, "state",
                     states[member->presence], "score", (json_int_t)member->score, "seconds",
                     (json_int_t)((roster->now - member->joined) / SECOND), "identity",
                     member->identified ? fingerprint : NULL);
}

static bool matches(const MemberInfo *member, const json_t *player)
{
    const char *name = json_string_value(player);
    return name ? !text_fault(name) && text_names_match(member->name, name)
                : json_is_integer(player) && json_integer_value(player) == member->id;
}

const MemberInfo *roster_find(const Roster *roster, const json_t *player, HttpReply *refusal)
{
    const MemberInfo *found = NULL;
    size_t count = 0;
    for (const MemberInfo *member = roster->members; member < roster->members + roster->count;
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
