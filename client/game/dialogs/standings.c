#include "client/game/dialogs/standings.h"

#include "client/game/view/campaign_view.h"

#include <stdio.h>

enum { LEAST_SHOTS = 20, SOLO_ACCURACY_PERCENT = 50 };

uint32_t tallies_accuracy_percent(const Tallies *tallies)
{
    return tallies->shots ? (uint32_t)MIN((uint64_t)tallies->hits * 100 / tallies->shots, 100) : 0;
}

static const Tallies *tallies_of(const RoomState *room, uint32_t number)
{
    return &campaign_state_build(&room->campaign, number)->tallies;
}

typedef enum AwardKind {
    AWARD_DAMAGE,
    AWARD_REVIVES,
    AWARD_ACCURACY,
    AWARD_UNHURT,
    AWARD_HEALS,
    AWARD_KIND_COUNT
} AwardKind;

static const struct {
    const char *title, *unit, *units;
} awards[AWARD_KIND_COUNT] = {
    [AWARD_DAMAGE] = {"Heavy hitter", " damage", " damage"},
    [AWARD_REVIVES] = {"Lifesaver", " revive", " revives"},
    [AWARD_ACCURACY] = {"Sharpshooter", "% hit", "% hit"},
    [AWARD_UNHURT] = {"Nimble", " hit taken", " hits taken"},
    [AWARD_HEALS] = {"Medic", " heal", " heals"},
};

/* A player's figure for an award, or -1 if they cannot win it. Someone who barely fought is neither
 * accurate nor nimble, and a lone player has a mark to beat in place of rivals. */
static int64_t figure_of(const RoomState *room, const Standings *standings, uint32_t number,
                         AwardKind kind)
{
    const Tallies *tallies = tallies_of(room, number);
    bool alone = standings->count == 1;
    bool fought = tallies->shots >= LEAST_SHOTS && tallies->damage > 0 &&
                  tallies->damage >= tallies_of(room, standings->numbers[0])->damage / 4;
    uint32_t figure = kind == AWARD_REVIVES ? tallies->revives : tallies->heals;
    if (kind == AWARD_DAMAGE)
        figure = alone ? 0 : tallies->damage;
    if (kind == AWARD_ACCURACY) {
        figure = tallies_accuracy_percent(tallies);
        figure = fought && (!alone || figure >= SOLO_ACCURACY_PERCENT) ? figure : 0;
    }
    if (kind != AWARD_UNHURT)
        return figure > 0 ? (int64_t)figure : -1;
    bool qualifies =
        fought && (!alone || tallies->harm_taken <= room->campaign.status.waves_cleared);
    return qualifies ? (int64_t)tallies->harm_taken : -1;
}

/* A tie goes to whoever did less damage, which spreads the awards around. */
static void give_award(const RoomState *room, Standings *standings, AwardKind kind)
{
    Award award = {awards[kind].title, 0, ""};
    int64_t best = -1;
    for (size_t i = 0; i < standings->count; i++) {
        int64_t figure = figure_of(room, standings, standings->numbers[i], kind);
        if (figure >= 0 && (best < 0 || (kind == AWARD_UNHURT ? figure <= best : figure >= best))) {
            best = figure;
            award.number = standings->numbers[i];
        }
    }
    if (best < 0)
        return;
    snprintf(award.reason, sizeof award.reason, "%u%s", (uint32_t)best,
             best == 1 ? awards[kind].unit : awards[kind].units);
    standings->awards[standings->award_count++] = award;
}

Standings standings_of(const RoomState *room)
{
    Standings standings = {0};
    for (uint32_t number = 0; number < room->member_slots && standings.count < CAMPAIGN_MAX_PLAYERS;
         number++) {
        if (!campaign_has_player(room, number))
            continue;
        size_t place = standings.count++;
        for (; place > 0 && tallies_of(room, standings.numbers[place - 1])->damage <
                                tallies_of(room, number)->damage;
             place--)
            standings.numbers[place] = standings.numbers[place - 1];
        standings.numbers[place] = number;
        standings.votes[campaign_state_build(&room->campaign, number)->vote]++;
    }
    for (AwardKind kind = 0; kind < AWARD_KIND_COUNT && standings.award_count < MOST_AWARDS; kind++)
        give_award(room, &standings, kind);
    return standings;
}
