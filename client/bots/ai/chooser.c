#include "client/bots/ai/chooser.h"

enum { LEAST_THOUGHT_MS = 2000, MOST_THOUGHT_MS = 5000 };

static Choice pick(const Build *build, Rng *rng)
{
    uint8_t card = (uint8_t)rng_between(rng, 0, OFFER_CARDS - 1);
    int bullet = build_plainest_bullet(build, build->offer[card]);
    return (Choice){.type = (uint8_t)(bullet < 0 ? CHOICE_PICK_ANY : CHOICE_PICK),
                    .value = card,
                    .chamber = (uint8_t)MAX(bullet, 0),
                    .picks = build->picks};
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
