#include "server/sim/campaign/builds.h"

typedef struct Offer {
    Upgrade cards[OFFER_CARDS];
} Offer;

static int32_t total_of(const int32_t *shares)
{
    int32_t total = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        total += shares[upgrade];
    return total;
}

static uint32_t picks_earned(const World *world)
{
    bool any = total_of(world->rules.campaign.upgrade_shares) > 0;
    return any ? campaign_of(world)->status.waves_cleared / 2 : 0;
}

/* The cards differ, unless the host has left fewer than three upgrades. */
static Offer offer_for(const World *world, const Player *player)
{
    uint32_t number = combatant_of(world, player)->picks << 12 | pool_handle(player).index;
    Rng rng = campaign_rng(world, DRAW_OFFER, number);
    int32_t shares[UPGRADE_COUNT] = {0};
    Offer offer;
    for (int i = 0; i < OFFER_CARDS; i++) {
        if (total_of(shares) == 0)
            for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
                shares[upgrade] = world->rules.campaign.upgrade_shares[upgrade];
        Upgrade upgrade = 0;
        for (int32_t draw = rng_between(&rng, 0, total_of(shares) - 1); draw >= shares[upgrade];)
            draw -= shares[upgrade++];
        offer.cards[i] = upgrade;
        shares[upgrade] = 0;
    }
    return offer;
}

bool builds_has_offer(const World *world, const Player *player)
{
    return campaign_of(world)->status.stage == STAGE_PICK &&
           combatant_of(world, player)->picks < picks_earned(world);
}

/* With no chamber, the pick is spent on nothing. */
static void spend_pick(Combatant *combatant, Chamber *chamber, Upgrade upgrade)
{
    if (chamber)
        chamber->upgrades = upgrades_with(chamber->upgrades, upgrade,
                                          upgrades_level(chamber->upgrades, upgrade) + 1);
    combatant->picks++;
    combatant->revision++;
}

/* The first card goes on the plainest bullet. */
static void pick_for(World *world, const Player *player)
{
    Combatant *combatant = combatant_of(world, player);
    Upgrade upgrade = offer_for(world, player).cards[0];
    Build build = builds_describe(world, player);
    int plainest = build_plainest_bullet(&build, upgrade);
    spend_pick(combatant, plainest < 0 ? NULL : &combatant->chambers[plainest], upgrade);
}

void builds_pick(World *world, const Player *player, const Choice *choice)
{
    Combatant *combatant = combatant_of(world, player);
    if (!builds_has_offer(world, player) || choice->picks != combatant->picks)
        return;
    if (choice->type == CHOICE_PICK_ANY) {
        pick_for(world, player);
    } else if (choice->value < OFFER_CARDS && choice->chamber < world->rules.player_bullets) {
        Upgrade upgrade = offer_for(world, player).cards[choice->value];
        Chamber *chamber = &combatant->chambers[choice->chamber];
        if (upgrades_can_take(chamber->upgrades, upgrade))
            spend_pick(combatant, chamber, upgrade);
    }
}

void builds_catch_up(World *world, const Player *player)
{
    const CampaignStatus *status = &campaign_of(world)->status;
    /* The pick for a wave is offered a moment after the wave, or after a vote to go on. */
    bool awaits_offer = status->waves_cleared % 2 == 0 &&
                        (status->stage == STAGE_PICK || status->stage == STAGE_CLEARED ||
                         (status->stage == STAGE_RESULTS && status->won));
    while (combatant_of(world, player)->picks + awaits_offer < picks_earned(world))
        pick_for(world, player);
}

Build builds_describe(const World *world, const Player *player)
{
    const Combatant *combatant = combatant_of(world, player);
    Build build = {.number = player_number(player),
                   .picks = combatant->picks,
                   .has_offer = builds_has_offer(world, player),
                   .vote = (uint8_t)combatant->vote,
                   .tallies = combatant->tallies,
                   .count = (uint32_t)world->rules.player_bullets};
    for (uint32_t i = 0; i < build.count; i++)
        build.bullets[i] = combatant->chambers[i].upgrades;
    if (build.has_offer) {
        Offer offer = offer_for(world, player);
        for (int i = 0; i < OFFER_CARDS; i++)
            build.offer[i] = (uint8_t)offer.cards[i];
    }
    return build;
}
