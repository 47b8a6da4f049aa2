#include "client/bots/ai/teammate.h"

/* A route looks only a few steps ahead, so a long wall can hold a bot up until it tries another
 * spot. */
#define SEARCH_TIME (3 * SECOND)
#define LAPSE_TIME (400 * MILLISECOND)

static const double fighting_units = 8, team_units = 12;
static const double stroll_pull = 0.03, health_pull = 0.08, last_health_pull = 0.2;
static const double revive_pull = 0.15, marker_pull = 0.06, marker_units = 2;

void teammate_init(Teammate *teammate, uint64_t seed, PlayStyle style)
{
    *teammate = (Teammate){.rng = {seed}, .style = style, .gunner.style = style};
}

/* From the scoreboard, which also tells of players who are off the screen. */
static bool find_nearest_ally(const RoomState *room, Point own, Point *nearest)
{
    bool found = false;
    for (uint32_t number = 0; number < room->member_slots; number++) {
        const Member *member = &room->members[number];
        if (number == room->own_number || member->presence != PRESENCE_PLAYING ||
            member->row.health == 0)
            continue;
        Point at = point_of_tile(member->row.tile);
        if (!found || point_distance(at, own) < point_distance(*nearest, own))
            *nearest = at;
        found = true;
    }
    return found;
}

static Goal search(Teammate *teammate, const Map *map, Point own, Micros now)
{
    const double near_enough = 4;
    if (now >= teammate->search_ends || point_distance(own, teammate->search_spot) <= near_enough) {
        teammate->search_spot.x = rng_between(&teammate->rng, map->min.x, map->max.x);
        teammate->search_spot.y = rng_between(&teammate->rng, map->min.y, map->max.y);
        teammate->search_ends = now + SEARCH_TIME;
    }
    return (Goal){teammate->search_spot, near_enough, stroll_pull};
}

/* In order of need: a friend who is down, health, a marker, company, a fight. */
static Goal choose_goal(Teammate *teammate, const Perception *perception, const RoomState *room,
                        OwnPlayer own, Micros now)
{
    if (perception->sees_downed && !teammate->style.never_revives)
        return (Goal){perception->downed, 1, revive_pull};
    if (perception->sees_pickup && own.health < room->rules.player_health) {
        bool desperate = 2 * own.health < room->rules.player_health;
        return (Goal){perception->pickup, 0, desperate ? last_health_pull : health_pull};
    }
    if (perception->sees_marker)
        return (Goal){perception->marker, marker_units, marker_pull};
    Point ally = own.at;
    bool strayed =
        find_nearest_ally(room, own.at, &ally) && point_distance(ally, own.at) > team_units;
    if (teammate->gunner.weapon != WEAPON_NONE) {
        if (strayed && teammate->gunner.target.distance < fighting_units)
            return (Goal){ally, team_units, stroll_pull};
        return (Goal){teammate->gunner.target.at, fighting_units, stroll_pull};
    }
    if (strayed && now >= teammate->search_ends) {
        teammate->search_spot = ally;
        teammate->search_ends = now + SEARCH_TIME;
    }
    return search(teammate, &room->map, own.at, now);
}

/* A person cannot watch both their aim and all that a campaign throws at them. So the bot misjudges
 * where things are, and now and then it walks on as before. Gives false during such a lapse. */
static bool keeps_up(Teammate *teammate, Perception *perception, Micros now)
{
    const SkillTraits *traits = skill_traits(teammate->style.skill);
    if (now >= teammate->lapse_ends && rng_percent(&teammate->rng, traits->lapse_percent))
        teammate->lapse_ends = now + LAPSE_TIME;
    perception_blur(perception, &teammate->rng, traits->misjudgement);
    return now >= teammate->lapse_ends;
}

static void decide(Teammate *teammate, Perception *perception, const Client *client, Micros now)
{
    const RoomState *room = client_room(client);
    OwnPlayer own = client_own_player(client);
    gunner_choose(&teammate->gunner, perception, room, own.at, &teammate->rng, now);

    if (room->campaign.exists && !keeps_up(teammate, perception, now))
        return;

    ClientStats stats = client_stats(client);
    Micros lag = room->campaign.exists ? 0 : stats.draw_delay + stats.round_trip;
    Danger danger;
    danger_assess(&danger, perception, room, own.tile,
                  perception_age_seconds(perception, now + lag));
    teammate->route =
        route_plan(&danger, own.tile, choose_goal(teammate, perception, room, own, now));
}

Controls teammate_think(Teammate *teammate, Client *client, Micros now)
{
    Controls controls = CONTROLS_IDLE;
    OwnPlayer own = client_own_player(client);
    controls.look = own.at;
    chooser_think(&teammate->chooser, client, &teammate->rng, now);
    if (client_status(client)->phase != CLIENT_PLAYING || !own.exists || own.health == 0 ||
        client_room(client)->round.phase != ROUND_PLAYING) {
        /* It will be somewhere else when it plays again, so what it knew is of no use. */
        *teammate = (Teammate){.rng = teammate->rng,
                               .style = teammate->style,
                               .chooser = teammate->chooser,
                               .gunner.style = teammate->style};
        return controls;
    }
    if (now >= teammate->next_decision) {
        const SkillTraits *traits = skill_traits(teammate->style.skill);
        /* Half a frame early, or a frame that comes a microsecond too soon would be passed over. */
        teammate->next_decision = now + traits->decision_interval - ticks_to_micros(1) / 2;
        Perception *oldest = &teammate->perceptions[teammate->oldest_perception];
        decide(teammate, oldest, client, now);
        perception_take(oldest, client, traits->attacks_followed, now);
        teammate->oldest_perception = (teammate->oldest_perception + 1) % REACTION_DECISIONS;
    }
    controls.held = route_direction(&teammate->route, own.tile);
    gunner_aim(&teammate->gunner, &client_room(client)->rules, own.at, &controls, now);
    return controls;
}
