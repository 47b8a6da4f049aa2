#include "client/game/trace/trace_json.h"

#include "client/game/effects/pools.h"
#include "client/game/trace/campaign_json.h"
#include "client/game/trace/community_json.h"
#include "common/campaign/upgrade_stats.h"

#define NAME_IN(names, value) name_in(names, COUNT_OF(names), value)

static const char *const event_names[] = {
    [EVENT_JOINED] = "joined",
    [EVENT_LOST] = "lost",
    [EVENT_ENDED] = "ended",
    [EVENT_LINE] = "line",
    [EVENT_WAVE] = "wave",
    [EVENT_ROUND] = "round",
    [EVENT_CRATE] = "crate",
    [EVENT_WALL] = "wall",
    [EVENT_SHOT] = "shot",
    [EVENT_IMPACT] = "impact",
    [EVENT_HURT] = "hurt",
    [EVENT_DEATH] = "death",
    [EVENT_PICKUP] = "pickup",
    [EVENT_RESPAWN] = "respawn",
    [EVENT_DRY] = "dry",
    [EVENT_SNAPSHOT] = "snapshot",
    [EVENT_COMMAND_RUN] = "command_run",
    [EVENT_PONG] = "pong",
    [EVENT_OWN_HIT] = "own_hit",
    [EVENT_LOBBY] = "lobby",
    [EVENT_STAGE] = "stage",
    [EVENT_LIFE_SPENT] = "life_spent",
    [EVENT_UPGRADE] = "upgrade",
    [EVENT_APPEAR] = "appear",
    [EVENT_STRIKE] = "strike",
    [EVENT_CHARGE] = "charge",
    [EVENT_PHASE] = "phase",
    [EVENT_HEAL] = "heal",
    [EVENT_PIERCE] = "pierce",
};

/* These follow the order of their enums. */
static const char *const end_names[] = {"none", "hit", "blocked", "killed", "taken", "vanished"};
static const char *const line_names[] = {"chat", "notice", "joined", "left", "downed"};
static const char *const phase_names[] = {"connecting", "playing", "reconnecting", "ended",
                                          "browsing"};
static const char *const stage_names[] = {"gathering", "waiting", "countdown", "playing", "paused"};
static const char *const presence_names[] = {"gone", "playing", "spectating", "away"};
static const char *const direction_names[] = {
    "east",       "south_east", "south",      "south_west", "west",
    "north_west", "north",      "north_east", "none",
};

static const char *name_in(const char *const *names, size_t count, size_t value)
{
    return value < count && names[value] ? names[value] : "other";
}

static void put_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, json_string(text));
}

static void put_whole(json_t *object, const char *key, int64_t value)
{
    json_object_set_new(object, key, json_integer(value));
}

static void put_real(json_t *object, const char *key, double value)
{
    json_object_set_new(object, key, json_real(value));
}

static void put_flag(json_t *object, const char *key, bool value)
{
    json_object_set_new(object, key, json_boolean(value));
}

static void put_point(json_t *object, const char *key, Point point)
{
    json_object_set_new(object, key, json_pack("[ff]", point.x, point.y));
}

static json_t *put_object(json_t *object, const char *key)
{
    json_t *inner = json_object();
    json_object_set_new(object, key, inner);
    return inner;
}

json_t *trace_json_event(const Event *event)
{
    json_t *object = json_object();
    put_text(object, "type", NAME_IN(event_names, event->type));
    switch (event->type) {
    case EVENT_LOST:
    case EVENT_ENDED:
        put_text(object, "reason", reason_name(event->reason));
        break;
    case EVENT_LINE:
        put_text(object, "kind", NAME_IN(line_names, event->line->kind));
        put_text(object, "name", event->line->name);
        put_text(object, "text", event->line->text);
        break;
    case EVENT_CRATE:
        put_point(object, "at", event->at);
        break;
    case EVENT_SHOT:
    case EVENT_IMPACT:
    case EVENT_HURT:
    case EVENT_DEATH:
    case EVENT_PICKUP:
    case EVENT_RESPAWN:
    case EVENT_APPEAR:
        put_whole(object, "id", event->id);
        put_text(object, "kind", entity_kind_name(event->kind));
        put_point(object, "at", event->at);
        put_whole(object, "player", event->player);
        put_text(object, "end", NAME_IN(end_names, event->end));
        break;
    case EVENT_STAGE:
        put_text(object, "stage", campaign_stage_name((int)event->count));
        break;
    case EVENT_UPGRADE:
        put_whole(object, "player", event->player);
        put_text(object, "upgrade", upgrade_name((Upgrade)event->detail));
        break;
    case EVENT_SNAPSHOT:
    case EVENT_COMMAND_RUN:
    case EVENT_PONG:
        put_real(object, "span_ms", (double)event->span / MILLISECOND);
        break;
    default:
        break;
    }
    put_whole(object, "count", event->count);
    return object;
}

static void put_view(json_t *line, const FrameView *frame)
{
    json_t *view = put_object(line, "view");
    const Letterbox *letterbox = &frame->world_canvas->letterbox;
    put_point(view, "centre", frame->camera->centre);
    put_real(view, "pixels_per_unit", PIXELS_PER_UNIT * letterbox->scale);
    put_flag(view, "watching", frame->camera->watching);
    put_whole(view, "followed", frame->camera->followed);
    put_flag(view, "scoreboard", frame->shows_scoreboard);
    put_flag(view, "typing", frame->typing);
    put_flag(view, "shakes", frame->preferences->shake);
    if (frame->lesson != LESSON_NONE)
        put_text(view, "lesson", lesson_words[frame->lesson]);
    put_real(view, "build_ms", (double)frame->build_time / MILLISECOND);
}

static void put_controls(json_t *line, const Controls *controls)
{
    json_t *object = put_object(line, "controls");
    put_text(object, "held", NAME_IN(direction_names, controls->held));
    put_text(object, "tapped", NAME_IN(direction_names, controls->tapped));
    put_text(object, "firing", controls->firing ? weapon_info(controls->firing)->name : "none");
    put_text(object, "clicked", controls->clicked ? weapon_info(controls->clicked)->name : "none");
    put_point(object, "aim", controls->aim);
    put_flag(object, "away", controls->away);
}

json_t *trace_json_window_area(const Letterbox *letterbox, Area area)
{
    Area points = letterbox_to_window(letterbox, area);
    return json_pack("[ffff]", points.x, points.y, points.width, points.height);
}

static void put_control(json_t *object, const char *key, const FrameView *frame, Area area)
{
    if (area.width > 0)
        json_object_set_new(object, key, trace_json_window_area(&frame->canvas->letterbox, area));
}

static void put_touch(json_t *line, const FrameView *frame)
{
    static const char *const button_names[TOUCH_BUTTON_COUNT] = {
        [TOUCH_MENU] = "menu",     [TOUCH_SCORES] = "scores",     [TOUCH_CHAT] = "chat",
        [TOUCH_DRAFT] = "draft",   [TOUCH_SEND] = "send",         [TOUCH_CANCEL] = "cancel",
        [TOUCH_MARKER] = "marker", [TOUCH_VOTE_YES] = "vote_yes", [TOUCH_VOTE_NO] = "vote_no"};
    const HudLayout *layout = &frame->layout;
    json_t *touch = put_object(line, "touch");
    put_control(touch, "move", frame, layout->move_pad);
    for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++)
        put_control(touch, weapon_info((Weapon)weapon)->name, frame, layout->aim_pads[weapon]);
    for (int button = TOUCH_MENU; button < TOUCH_BUTTON_COUNT; button++)
        put_control(touch, button_names[button], frame, layout->buttons[button]);
}

static void put_network(json_t *line, const ClientStats *stats)
{
    json_t *network = put_object(line, "network");
    put_real(network, "round_trip_ms", (double)stats->round_trip / MILLISECOND);
    put_real(network, "draw_delay_ms", (double)stats->draw_delay / MILLISECOND);
    put_whole(network, "snapshots_lost", (int64_t)stats->snapshots_lost);
    put_whole(network, "decode_errors", (int64_t)stats->decode_errors);
    put_whole(network, "corrections", (int64_t)stats->corrections);
}

static void put_own(json_t *line, const OwnPlayer *own)
{
    json_t *object = put_object(line, "own");
    put_point(object, "at", own->at);
    put_whole(object, "health", own->health);
    put_whole(object, "bullets", own->bullets);
    put_flag(object, "busy", own->busy);
}

static void put_room(json_t *line, const RoomState *room)
{
    json_t *object = put_object(line, "room"), *members = json_array();
    put_text(object, "name", room->name);
    put_whole(object, "own_number", room->own_number);
    put_whole(object, "round", room->round.number);
    put_whole(object, "wave", room->round.wave);
    put_flag(object, "over", room->round.phase == ROUND_OVER);
    if (room->caption.title[0]) {
        json_t *map = put_object(object, "map");
        put_text(map, "title", room->caption.title);
        put_text(map, "author", room->caption.author);
        put_text(map, "look", scenery_name(room_scenery(room)));
    }
    if (room->lobby.exists) {
        put_text(object, "stage", NAME_IN(stage_names, room->lobby.status.stage));
        put_whole(object, "leader", room->lobby.status.leader);
    }
    for (uint32_t number = 0; number < room->member_slots; number++) {
        const Member *member = room_state_member(room, number);
        if (!member)
            continue;
        json_t *row = json_object();
        put_whole(row, "number", number);
        put_text(row, "name", member->name);
        put_text(row, "presence", NAME_IN(presence_names, member->presence));
        put_whole(row, "score", member->row.score);
        put_whole(row, "colour", room_state_colour(room, number));
        put_flag(row, "ready", lobby_state_member_flags(&room->lobby, number) & MEMBER_READY);
        json_array_append_new(members, row);
    }
    json_object_set_new(object, "members", members);
}

static void put_entities(json_t *line, RenderEntities entities)
{
    json_t *list = json_array();
    for (size_t i = 0; i < entities.count; i++) {
        const RenderEntity *entity = &entities.items[i];
        json_t *object = json_object();
        put_whole(object, "id", entity->id);
        put_text(object, "kind", entity_kind_name(entity->kind));
        put_point(object, "at", entity->at);
        put_point(object, "velocity", entity->velocity);
        put_point(object, "goal", entity->goal);
        put_whole(object, "player", entity->player);
        put_whole(object, "health", entity->health);
        put_flag(object, "own", entity->own);
        put_flag(object, "away", entity->away);
        json_array_append_new(list, object);
    }
    json_object_set_new(line, "sights", list);
}

json_t *trace_json_frame(const FrameView *frame, const Controls *controls, const char *diagnosis)
{
    json_t *line = json_object();
    put_text(line, "type", "frame");
    put_text(line, "phase", NAME_IN(phase_names, frame->status->phase));
    put_whole(line, "attempts", frame->status->attempts);
    put_view(line, frame);
    put_controls(line, controls);
    if (frame->layout.viewport.touch)
        put_touch(line, frame);
    put_network(line, &frame->stats);
    put_text(line, "verdict", diagnosis);
    if (frame->own.exists)
        put_own(line, &frame->own);
    put_room(line, frame->room);
    if (frame->room->campaign.exists)
        json_object_set_new(line, "campaign", campaign_json_of(frame));
    json_object_set_new(line, "community", community_json_of(frame));
    put_entities(line, frame->entities);
    return line;
}
