#include "server/app/moderation/roster.h"

#include "common/base/clock.h"

#include <stdlib.h>

static void copy(ServerHost *host, void *context)
{
    Roster *roster = context;
    roster->now = clock_now();
    roster->present = admin_list_members(host->server, roster->members, roster->present);
    roster->count =
        roster->present +
        admin_list_departures(host->server, roster->members + roster->present, roster->now);
}

bool roster_take(Roster *roster, MainThread *main_thread, size_t most_members)
{
    *roster =
        (Roster){.members = reallocate(NULL, most_members + DEPARTURES_KEPT, sizeof(MemberInfo)),
                 .present = most_members};
    return main_thread_call(main_thread, copy, roster);
}

void roster_destroy(Roster *roster)
{
    free(roster->members);
}

json_t *roster_member_json(const Roster *roster, const MemberInfo *member)
{
    static const char *const states[] = {[PRESENCE_GONE] = "left",
                                         [PRESENCE_PLAYING] = "playing",
                                         [PRESENCE_SPECTATING] = "spectating",
                                         [PRESENCE_AWAY] = "away"};
    char address[ADDRESS_TEXT_SIZE];
    ip_format(member->person.ip, address);
    const char *identity = member->person.identity;
    bool has_left = member->presence == PRESENCE_GONE;
    Micros stayed = (has_left ? member->left : roster->now) - member->joined;
    /* clang-format off */
    return json_pack("{sI ss ss ss ss sI sI ss? sb sb so*}",
        "id", (json_int_t)member->id,
        "name", member->name,
        "room", member->room,
        "address", address,
        "state", states[member->presence],
        "score", (json_int_t)member->score,
        "seconds", (json_int_t)(stayed / SECOND),
        "identity", identity[0] ? identity : NULL,
        "bot", member->is_bot,
        "moderator", member->is_moderator,
        "seconds_ago", has_left ? json_integer((roster->now - member->left) / SECOND) : NULL);
    /* clang-format on */
}
