#include "client/game/app/play.h"

#include "client/core/community.h"
#include "client/core/server_connection.h"
#include "client/game/controls/input.h"
#include "client/game/controls/rumble.h"
#include "client/game/controls/stick_aim.h"
#include "client/game/controls/touch_input.h"
#include "client/game/controls/tutorial.h"
#include "client/game/hud/hud.h"
#include "client/game/platform/visibility.h"
#include "client/game/view/campaign_layout.h"
#include "client/game/view/campaign_view.h"
#include "client/game/view/community_view.h"
#include "client/game/world/world_renderer.h"

#include <stdlib.h>

struct Play {
    Window *window;
    Trace *trace;
    Sound *sound;
    const Devices *devices;
    Preferences *preferences;
    Micros now; /* of the last update */
    ServerConnection connection;
    InputState input;
    TouchInput touch;
    PadAim pad_aim;
    Point pad_aim_offset; /* from the player */
    Rumble rumble;
    Tutorial tutorial;
    bool was_hidden;      /* at the last update, so this one may bring a backlog of events */
    bool scoreboard_open; /* by its on-screen button */
    bool wants_marker;    /* where the player aims, at the next update */
    bool is_firing;
    uint32_t waves_missed;
    Camera camera;
    WorldRenderer *world;
    Hud *hud;
    FrameView frame; /* of the last update */
};

static void on_event(void *context, const Event *event)
{
    Play *play = context;
    const RoomState *room = client_room(play->connection.client);
    if (event->type == EVENT_LINE && event->line->kind == LINE_CHAT &&
        mute_list_contains(hud_mute_list(play->hud), event->line->name))
        return;
    tutorial_on_event(&play->tutorial, play->preferences, event, room, play->now);
    trace_event(play->trace, event, play->now);
    if (event->type == EVENT_JOINED && event->count > 0 && play->waves_missed == UINT32_MAX)
        play->waves_missed = 0;
    if (event->type == EVENT_ROUND || (event->type == EVENT_STAGE && event->count == STAGE_PICK))
        play->scoreboard_open &= !room->campaign.exists;
    /* What was said is still worth reading on return, but nothing else that was missed is. */
    bool hidden = play->was_hidden || visibility_is_hidden();
    if (!hidden || event->type == EVENT_LINE)
        hud_on_event(play->hud, event, room, play->now);
    if (hidden)
        return;
    world_renderer_on_event(play->world, event, room, play->now);
    sound_on_event(play->sound, event, play->camera.centre, room);
    const Devices *devices = play->devices;
    if (play->preferences->rumble && device_is_pad(devices->in_use) && devices->pads.active)
        rumble_on_event(&play->rumble, devices->pads.active, event, room, play->now);
}

Play *play_create(const PlayDesc *desc, const JoinRequest *request, const ResumeTicket *resume,
                  ClientLink link, Micros now)
{
    const LaunchSettings *settings = desc->settings;
    Play *play = allocate(1, sizeof *play);
    play->window = desc->window;
    play->trace = desc->trace;
    play->sound = desc->sound;
    play->devices = desc->devices;
    play->preferences = desc->preferences;
    play->now = now;
    play->waves_missed = UINT32_MAX;
    play->connection.link = link;
    ClientDesc client = {
        .listener = {play, on_event},
        .name = request->name,
        .room = request->room,
        .password = request->password,
        .identity = settings->has_identity ? &settings->identity : NULL,
        .server_key = settings->pins_server_key ? settings->server_key : NULL,
        .resume = resume,
        .spectate = request->spectate,
        .wish = request->wish,
    };
    client.wish.knows_rooms = true;
    if (request->pins_server_key)
        client.server_key = request->server_key;
    server_connection_join(&play->connection, client, now);
    play->world = world_renderer_create(&desc->window->canvas);
    play->hud = hud_create(&desc->window->overlay);
    return play;
}

void play_destroy(Play *play, Micros now)
{
    if (!play)
        return;
    server_connection_close(&play->connection, now);
    world_renderer_destroy(play->world);
    hud_destroy(play->hud);
    free(play);
}

static void release_input(Play *play)
{
    input_release(&play->input);
    play->touch = (TouchInput){0};
}

/* Outside the campaign, a finished round shows the scores in place of any results. */
static bool shows_scoreboard(const Play *play)
{
    const RoomState *room = client_room(play->connection.client);
    return input_is_held(&play->input, INPUT_SCORES) || play->scoreboard_open ||
           (room->round.phase == ROUND_OVER && !room->campaign.exists);
}

/* A small screen has no room for a dialog beside a line of chat that is being typed. */
static DialogKind dialog_of(const Play *play)
{
    bool crowded =
        hud_is_typing(play->hud) && hud_layout_of(window_viewport(play->window), true).compact;
    return crowded || shows_scoreboard(play)
               ? DIALOG_NONE
               : campaign_dialog_due(client_room(play->connection.client));
}

static HudLayout layout_of(const Play *play)
{
    Viewport viewport = window_viewport(play->window);
    bool typing = hud_is_typing(play->hud);
    const RoomState *room = client_room(play->connection.client);
    HudLayout layout = room->campaign.exists
                           ? campaign_layout_of(viewport, typing, dialog_of(play) != DIALOG_NONE)
                           : hud_layout_of(viewport, typing);
    ballot_place(&layout, room, play->now);
    if (shows_scoreboard(play) || !client_own_player(play->connection.client).exists)
        layout.buttons[TOUCH_MARKER] = (Area){0};
    return layout;
}

static double range_of(const Play *play)
{
    return fixed_to_units(client_room(play->connection.client)->rules.weapon_range);
}

static TouchContext touch_context_of(const Play *play, const HudLayout *layout)
{
    return (TouchContext){
        .layout = layout,
        .overlay = &play->window->overlay.letterbox,
        .world = &play->window->canvas.letterbox,
        .camera = &play->camera,
        .own_at = client_own_player(play->connection.client).at,
        .range = range_of(play),
        .now = play->now,
    };
}

static void drop_marker(Play *play, Point at)
{
    client_choose(play->connection.client, (Choice){.type = CHOICE_MARK, .at = point_to_wire(at)});
}

static PlayRequest handle_touch(Play *play, const SDL_Event *event)
{
    HudLayout layout = layout_of(play);
    TouchContext context = touch_context_of(play, &layout);
    TouchButton button = touch_input_handle(&play->touch, event, &context);
    play->scoreboard_open ^= button == TOUCH_SCORES;
    hud_press(play->hud, play->connection.client, button, play->now);
    if (button == TOUCH_MARKER)
        drop_marker(play, touch_input_marked_spot(&play->touch, &context));
    if (button == TOUCH_VOTE_YES || button == TOUCH_VOTE_NO)
        client_vote(play->connection.client, button == TOUCH_VOTE_YES);
    if (button == TOUCH_CHAT)
        release_input(play);
    if (button == TOUCH_DRAFT)
        return PLAY_WANTS_KEYBOARD;
    return button == TOUCH_MENU ? PLAY_WANTS_MENU : PLAY_WANTS_NOTHING;
}

static PlayRequest perform(Play *play, InputAction action)
{
    switch (action) {
    case INPUT_MENU:
        return PLAY_WANTS_MENU;
    case INPUT_READY:
        return PLAY_WANTS_READY;
    case INPUT_INVITE:
        return PLAY_WANTS_INVITE;
    case INPUT_RECORD:
        return PLAY_WANTS_RECORDING;
    case INPUT_CHAT:
        hud_press(play->hud, play->connection.client, TOUCH_CHAT, play->now);
        release_input(play);
        break;
    case INPUT_MARKER:
        play->wants_marker = true;
        break;
    case INPUT_VOTE_YES:
    case INPUT_VOTE_NO:
        client_vote(play->connection.client, action == INPUT_VOTE_YES);
        break;
    case INPUT_STATISTICS:
        hud_toggle_diagnostics(play->hud);
        break;
    default:
        break;
    }
    return PLAY_WANTS_NOTHING;
}

PlayRequest play_handle(Play *play, const SDL_Event *event)
{
    bool typing = hud_is_typing(play->hud);
    if (hud_handle(play->hud, play->connection.client, event, play->now))
        return PLAY_WANTS_NOTHING;
    if (typing && is_pad_event(event))
        return PLAY_WANTS_NOTHING;
    /* The menu stops a solo game, and shows the player that their gamepad has gone. */
    if (event->type == PAD_UNPLUGGED && device_is_pad(play->devices->in_use) && !typing)
        return PLAY_WANTS_MENU;
    InputAction action = input_handle(&play->input, &play->preferences->bindings, event);
    return action == INPUT_NONE ? handle_touch(play, event) : perform(play, action);
}

void play_reset_input(Play *play)
{
    int x, y;
    SDL_GetMouseState(&x, &y);
    play->input = (InputState){.cursor = {x, y}};
    play->touch = (TouchInput){0};
}

static const Member *other_member(const Play *play, uint32_t number)
{
    const RoomState *room = client_room(play->connection.client);
    return number == room->own_number ? NULL : room_state_member(room, number);
}

void play_set_muted(Play *play, uint32_t member, bool muted)
{
    const Member *other = other_member(play, member);
    if (other)
        mute_list_set(hud_mute_list(play->hud), other->name, muted);
}

bool play_is_muted(const Play *play, uint32_t member)
{
    const Member *other = other_member(play, member);
    return other && mute_list_contains(hud_mute_list(play->hud), other->name);
}

bool play_is_typing(const Play *play)
{
    return hud_is_typing(play->hud);
}

uint32_t play_waves_missed(const Play *play)
{
    return play->waves_missed;
}

const Atlas *play_atlas(const Play *play)
{
    return hud_atlas(play->hud);
}

Client *play_client(const Play *play)
{
    return play->connection.client;
}

const ClientStatus *play_status(const Play *play)
{
    return client_status(play->connection.client);
}

bool play_resume_ticket(const Play *play, ResumeTicket *ticket)
{
    return client_resume_ticket(play->connection.client, ticket);
}

static TouchView pad_view_of(const Play *play)
{
    Weapon weapon = input_is_held(&play->input, INPUT_LOB) ? WEAPON_LOB : WEAPON_BOLT;
    return (TouchView){.weapon = weapon,
                       .aiming = gamepads_is_aiming(&play->devices->pads),
                       .aim_offset = play->pad_aim_offset};
}

static FrameView frame_of(Play *play)
{
    FrameView frame = frame_view_from(play->connection.client);
    frame.world_canvas = &play->window->canvas;
    frame.canvas = &play->window->overlay;
    frame.layout = layout_of(play);
    frame.device = play->devices->in_use;
    frame.touch = device_is_pad(frame.device) ? pad_view_of(play) : touch_input_view(&play->touch);
    frame.font = play->window->font;
    frame.now = play->now;
    frame.camera = &play->camera;
    frame.typing = hud_is_typing(play->hud);
    frame.is_behind_menu = !play->window->aiming;
    frame.greeting_read = hud_greeting_read(play->hud);
    frame.preferences = play->preferences;
    frame.build_time = play->window->build_time;
    frame.traffic = server_connection_traffic(&play->connection);
    frame.shows_scoreboard = shows_scoreboard(play);
    frame.dialog = dialog_of(play);
    frame.is_firing = play->is_firing;
    return frame;
}

/* The camera has not moved since the last frame was drawn, so the aim is the point that the player
 * saw under the cursor. */
static Controls take_mouse_and_keys(Play *play)
{
    Pixel cursor;
    Controls controls = input_take(&play->input, &cursor);
    Pixel on_canvas = letterbox_from_window(&play->window->canvas.letterbox, cursor);
    controls.aim = camera_to_world(&play->camera, on_canvas);
    return controls;
}

static Point take_pad_aim(Play *play, Direction stepping)
{
    AimLimits limits = {play->window->canvas.letterbox.shown, range_of(play)};
    Point offset = pad_aim_update(&play->pad_aim, &play->devices->pads, stepping, limits);
    play->pad_aim_offset = offset;
    return (Point){play->camera.centre.x + offset.x, play->camera.centre.y + offset.y};
}

static Controls take_controls(Play *play)
{
    bool hidden = visibility_is_hidden();
    if (hidden)
        release_input(play);
    Controls controls = take_mouse_and_keys(play);
    if (device_is_pad(play->devices->in_use))
        controls.aim = take_pad_aim(play, controls.held);
    if (play->window->touch) {
        HudLayout layout = layout_of(play);
        TouchContext context = touch_context_of(play, &layout);
        controls = touch_input_take(&play->touch, &context);
    } else {
        play->touch = (TouchInput){0};
        play->scoreboard_open = false;
    }
    play->is_firing = controls.firing || controls.clicked || play->touch.aim.down;
    if (dialog_of(play) != DIALOG_NONE)
        controls = CONTROLS_IDLE;
    else if (play->wants_marker)
        drop_marker(play, controls.aim);
    play->wants_marker = false;
    controls.look = play->camera.centre;
    controls.away = hidden;
    return controls;
}

void play_update(Play *play, Micros now)
{
    Micros elapsed = now - play->now;
    play->now = now;
    Client *client = play->connection.client;

    Controls controls = take_controls(play);
    server_connection_receive(&play->connection, now);
    server_connection_update(&play->connection, &controls, now);
    play->was_hidden = controls.away;
    if (client_status(client)->phase == CLIENT_PLAYING)
        camera_update(&play->camera, client, &controls, elapsed);

    /* A finished round shows the scores anyway, and the next must not start behind them. */
    const RoomState *room = client_room(client);
    play->scoreboard_open &= room->round.phase != ROUND_OVER || room->campaign.exists;
    if (room->campaign.exists)
        play->waves_missed = MIN(play->waves_missed, room->campaign.status.waves_cleared);
    play->frame = frame_of(play);
    play->frame.lesson =
        tutorial_update(&play->tutorial, play->preferences, &play->frame, &controls);
    hud_measure(play->hud, &play->frame);
    if (trace_wants_frame(play->trace, &controls, now))
        trace_frame(play->trace, &play->frame, &controls, hud_diagnosis(play->hud).text);
}

void play_draw(Play *play)
{
    if (frame_view_has_world(&play->frame)) {
        world_renderer_draw(play->world, &play->frame);
        hud_draw(play->hud, &play->frame);
    }
}

const FrameView *play_frame(const Play *play)
{
    return play->frame.room ? &play->frame : NULL;
}
