#include "server/core/room/campaign_sync.h"

/* The count of enemies changes with every kill, so it waits this long between messages. */
enum { COUNT_GAP_TICKS = TICK_HZ / 2 };

static Message build_message(const World *world, const Seat *seat)
{
    return (Message){.type = MESSAGE_BUILD, .build = world_build(world, seat->player)};
}

void campaign_sync_send_all(const Members *members, const World *world, const Seat *seat)
{
    if (!seat_knows_campaign(seat))
        return;
    connection_send(seat->connection,
                    &(Message){.type = MESSAGE_CAMPAIGN, .campaign = world_campaign(world)});
    MEMBERS_EACH (other, members) {
        if (seat_plays(other)) {
            Message message = build_message(world, other);
            connection_send(seat->connection, &message);
        }
    }
}

static bool differs_beyond_count(const CampaignStatus *a, const CampaignStatus *b)
{
    return a->stage != b->stage || a->theme != b->theme || a->act != b->act ||
           a->lives != b->lives || a->may_go_on != b->may_go_on || a->seconds != b->seconds ||
           a->waves_cleared != b->waves_cleared || a->day != b->day || a->burning != b->burning;
}

/* Neither choice changes anything at a time when it is not the player's to make. */
static void choose_for(World *world, const Seat *seat)
{
    uint32_t picks = world_build(world, seat->player).picks;
    world_choose(world, seat->player, &(Choice){.type = CHOICE_PICK_ANY, .picks = picks});
    world_choose(world, seat->player, &(Choice){.type = CHOICE_VOTE, .value = VOTE_ABSTAIN});
}

void campaign_sync_publish(CampaignSync *sync, const Members *members, World *world)
{
    CampaignStatus status = world_campaign(world);
    bool has_older_client = false;
    MEMBERS_EACH (seat, members) {
        has_older_client |= !seat_knows_campaign(seat);
        if (!seat_plays(seat))
            continue;
        if (!seat_knows_campaign(seat) && status.stage >= STAGE_PICK)
            choose_for(world, seat);
        uint32_t revision = world_build_revision(world, seat->player);
        if (seat->sent_build != revision) {
            seat->sent_build = revision;
            Message message = build_message(world, seat);
            members_broadcast_to(members, CAPABILITY_CAMPAIGN, &message);
        }
    }
    world_show_stand_ins(world, has_older_client);

    /* This goes after the builds, so a client has the tallies and its cards when the stage comes.
     */
    sync->ticks_unsent = MIN(sync->ticks_unsent + 1, COUNT_GAP_TICKS);
    if (differs_beyond_count(&status, &sync->sent) ||
        (status.enemies_left != sync->sent.enemies_left && sync->ticks_unsent == COUNT_GAP_TICKS)) {
        *sync = (CampaignSync){.sent = status};
        members_broadcast_to(members, CAPABILITY_CAMPAIGN,
                             &(Message){.type = MESSAGE_CAMPAIGN, .campaign = status});
    }
}
