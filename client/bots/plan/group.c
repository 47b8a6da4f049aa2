#include "client/bots/plan/group.h"

#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

const char *const group_transport_names[] = {"auto", "udp", "websocket", NULL};

static bool check_name(const char *flag, const char *name, Problem *problem)
{
    const char *fault = *name ? text_name_fault(name) : NULL;
    return !fault || problem_set(problem, "%s %s.", flag, fault);
}

bool group_check(const BotGroup *group, Problem *problem)
{
    bool is_numbered = group->rooms || group->party_size;
    if (group->rooms && group->party_size)
        return problem_set(problem, "--rooms and --party-size both share out the bots: give one.");
    if (is_numbered && strlen(group->room) >= PREFIX_SIZE)
        return problem_set(problem, "--room must be at most %d bytes long to take a number.",
                           PREFIX_SIZE - 1);
    if (*group->room_type && !is_numbered && !*group->room)
        return problem_set(problem, "--room-type is for rooms that the bots make: add "
                                    "--party-size, --rooms or --room.");
    return check_name("--name", group->prefix, problem) &&
           check_name("--room", group->room, problem);
}

/* The Sainte-Laguë method, by which a parliament's seats are shared out. */
static uint32_t next_group(const BotGroup *groups, uint32_t count, const uint32_t *dealt)
{
    uint32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (dealt[i] == 0)
            return i;
        if (groups[i].weight / (dealt[i] + 0.5) > groups[best].weight / (dealt[best] + 0.5))
            best = i;
    }
    return best;
}

/* The bots of one room must share a server. */
static BotAssignment assign(const BotGroup *group, uint32_t position, uint32_t number)
{
    uint32_t room = 0;
    if (group->party_size)
        room = number / (uint32_t)group->party_size + 1;
    else if (group->rooms)
        room = number % (uint32_t)group->rooms + 1;
    uint32_t turn = position + (room ? room - 1 : number);
    return (BotAssignment){(uint8_t)position, group->targets[turn % group->target_count],
                           (uint16_t)room};
}

void groups_assign(const BotGroup *groups, uint32_t count, BotAssignment *assignments,
                   uint32_t bots)
{
    uint32_t dealt[MAX_GROUPS] = {0};
    for (uint32_t i = 0; i < bots; i++) {
        uint32_t position = next_group(groups, count, dealt);
        assignments[i] = assign(&groups[position], position, dealt[position]++);
    }
}

void group_room_name(const BotGroup *group, BotAssignment assignment, char name[NAME_SIZE])
{
    if (assignment.room)
        snprintf(name, NAME_SIZE, "%.*s-%u", PREFIX_SIZE - 1,
                 *group->room ? group->room : group->prefix, assignment.room);
    else
        text_copy(name, NAME_SIZE, group->room);
}
