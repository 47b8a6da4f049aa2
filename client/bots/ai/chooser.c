#include "client/bots/ai/chooser.h"

enum { LEAST_THOUGHT_MS = 2000, MOST_THOUGHT_MS = 5000 };

static Choice pick(const Build *build, Rng *rng)
{
    Choice choice = {.type = CHOICE_PICK_ANY,
                     .value = (uint8_t)rng_between(rng, 0, OFFER_CARDS - 1),
                     .picks = build->picks};
    for (uint8_t chamber = 0; chamber < build->count; chamber++) {
        Upgrades upgrades = build->bullets[chamber];
        if (upgrades_level(upgrades, build->offer[choice.value]) < UPGRADE_MAX_LEVEL &&
            (choice.type == CHOICE_PICK_ANY ||
             upgrades_total(upgrades) < upgrades_total(build->bullets[choice.chamber]))) {
            choice.type = CHOICE_PICK;
            choice.chamber = chamber;
        }
    }
    return choice;
}

void chooser_think(Chooser *chooser, Client *client, Rng *rng, Micros now)
{
    const RoomState *room = client_room(client);
    const Build *build = campaign_state_build(&room->campaign, room->own_number);
    bool votes = room->campaign.status.stage == STAGE_RESULTS && build->vote == VOTE_NONE;
    if (!room->campaign.exists || (!build->has_offer && !votes)) {
        chooser->due = 0;
    } else if (chooser->due == 0) {
        chooser->due = now + rng_between(rng, LEAST_THOUGHT_MS, MOST_THOUGHT_MS) * MILLISECOND;
    } else if (now >= chooser->due) {
        chooser->due = 0;
        client_choose(client, votes ? (Choice){.type = CHOICE_VOTE, .value = VOTE_ABSTAIN}
                                    : pick(build, rng));
    }
}
