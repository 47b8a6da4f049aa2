#include "client/core/session/room_description.h"

#include "common/base/text.h"

#include <string.h>

typedef struct Describer {
    const RoomState *room;
    Message *message;
    void (*send)(void *context, const Message *message);
    void *context;
} Describer;

static Message *begin(const Describer *describer, MessageType type)
{
    memset(describer->message, 0, sizeof *describer->message);
    describer->message->type = (uint8_t)type;
    return describer->message;
}

static void finish(const Describer *describer)
{
    describer->send(describer->context, describer->message);
}

static void describe_rules(const Describer *describer)
{
    for (size_t next = 0; next < rules_option_count; finish(describer)) {
        RuleList *list = &begin(describer, MESSAGE_RULES)->rules;
        for (; next < rules_option_count && list->count < RULE_ROWS; next++) {
            struct RuleRow *row = &list->rows[list->count++];
            text_copy(row->name, sizeof row->name, rules_options[next].name);
            row->value = option_load(&rules_options[next], &describer->room->rules);
        }
    }
}

static void describe_member(const Describer *describer, uint32_t number, const Member *member)
{
    MemberList *members = &begin(describer, MESSAGE_MEMBERS)->members;
    members->count = 1;
    members->rows[0].number = number;
    members->rows[0].presence = (uint8_t)member->presence;
    text_copy(members->rows[0].name, NAME_SIZE, member->name);
    finish(describer);

    ScoreList *scores = &begin(describer, MESSAGE_SCORES)->scores;
    scores->count = 1;
    scores->rows[0] = member->row;
    finish(describer);

    const Build *build = campaign_state_build(&describer->room->campaign, number);
    if (describer->room->campaign.exists && build->number == number) {
        begin(describer, MESSAGE_BUILD)->build = *build;
        finish(describer);
    }
}

static void describe_map(const Describer *describer)
{
    const Map *map = &describer->room->map;
    begin(describer, MESSAGE_MAP)->map =
        (MapHeader){map->width, map->height, describer->room->caption};
    finish(describer);
    for (int32_t next = 0; next < map_area(map); finish(describer))
        cell_runs_fill(&begin(describer, MESSAGE_CELLS)->cells, map, &next);
}

void room_describe(const RoomState *room, Message *message,
                   void (*send)(void *context, const Message *message), void *context)
{
    const Describer *describer = &(Describer){room, message, send, context};
    describe_rules(describer);
    begin(describer, MESSAGE_ROUND)->round = room->round;
    finish(describer);
    if (room->campaign.exists) {
        begin(describer, MESSAGE_CAMPAIGN)->campaign = room->campaign.status;
        finish(describer);
    }
    for (uint32_t number = 0; number < room->member_slots; number++)
        if (room_state_member(room, number))
            describe_member(describer, number, &room->members[number]);
    if (room->lobby.exists) {
        begin(describer, MESSAGE_LOBBY)->lobby = room->lobby.status;
        finish(describer);
    }
    describe_map(describer);
}
