/* A group is one kind of bot: how it behaves, how it reaches its servers and which rooms it joins.
 * The command line describes one group, and a scenario file mixes several. */
#pragma once

#include "common/net/conditions.h"
#include "protocol/message.h"

enum {
    MAX_GROUPS = 16,
    MAX_TARGETS = 32,
    GROUP_NAME_SIZE = 24 + 1,
    /* A bot's or a room's name is a prefix, a hyphen and a number of up to five digits. */
    PREFIX_SIZE = NAME_SIZE - 6,
    TYPED_SIZE = 1024,
};

typedef enum GroupTransport {
    GROUP_BY_ADDRESS,
    GROUP_UDP,
    GROUP_WEBSOCKET,
} GroupTransport;

/* Ends with NULL, for an option. */
extern const char *const group_transport_names[];

typedef struct BotGroup {
    char name[GROUP_NAME_SIZE];
    int32_t weight;    /* its part of the run's bots, against the other groups' */
    int32_t behavior;  /* Behavior */
    int32_t skill;     /* Skill */
    int32_t transport; /* GroupTransport */
    int32_t stay_ms;
    int32_t rooms, party_size; /* 0 where it is not given */
    NetworkConditions conditions;
    char room[NAME_SIZE], room_type[LABEL_SIZE];
    char password[PASSWORD_SIZE], prefix[PREFIX_SIZE];
    char servers[TYPED_SIZE]; /* as typed, if it has its own */

    uint8_t targets[MAX_TARGETS]; /* positions among the plan's */
    uint32_t target_count;
} BotGroup;

/* Where one bot belongs. */
typedef struct BotAssignment {
    uint8_t group, target;
    uint16_t room; /* from 1, if its group has numbered rooms */
} BotAssignment;

bool group_check(const BotGroup *group, Problem *problem);

/* Deals out `bots` bots so that any number of the first ones is as near to the groups' weights as
 * it can be. A ramp therefore keeps the mix. Each group's first bot comes before any second. */
void groups_assign(const BotGroup *groups, uint32_t count, BotAssignment *assignments,
                   uint32_t bots);

/* Empty for any room with space. */
void group_room_name(const BotGroup *group, BotAssignment assignment, char name[NAME_SIZE]);
