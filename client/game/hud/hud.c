#include "client/game/hud/hud.h"

#include "client/game/hud/campaign/draw.h"
#include "client/game/hud/draw.h"
#include "client/game/hud/greeting_card.h"
#include "client/game/hud/hint.h"
#include "client/game/hud/legend.h"
#include "client/game/hud/map_card.h"
#include "client/game/hud/score_popups.h"
#include "client/game/view/campaign_view.h"

#include <stdlib.h>

static const Micros long_ago = -60 * SECOND;

struct Hud {
    Atlas *atlas;
    ChatBox chat;
    Feed feed;
    ScorePopups score_popups;
    Hint hint;
    GreetingCard greeting;
    MapCard map_card;
    Legend legend;
    MapTexture map_texture;
    NetHistory history;
    Announcements announcements;
    Micros hurt_at, wave_began;
    bool shows_diagnostics;
};

Hud *hud_create(const Canvas *canvas)
{
    Hud *hud = allocate(1, sizeof *hud);
    hud->atlas = atlas_create(canvas);
    hud_forget(hud);
    return hud;
}

void hud_forget(Hud *hud)
{
    hud->feed = (Feed){0};
    hud->score_popups = (ScorePopups){0};
    hud->announcements = (Announcements){0};
    hud->hurt_at = hud->wave_began = long_ago;
}

void hud_destroy(Hud *hud)
{
    if (!hud)
        return;
    map_texture_destroy(&hud->map_texture);
    atlas_destroy(hud->atlas);
    free(hud);
}

void hud_on_event(Hud *hud, const Event *event, const RoomState *room, Micros now)
{
    net_history_on_event(&hud->history, event, now);
    feed_on_event(&hud->feed, event, room, now);
    score_popups_on_event(&hud->score_popups, event, room, now);
    announcements_on_event(&hud->announcements, event, room, now);
    if (event->type == EVENT_LINE && event->line->kind != LINE_DOWNED && event->count == 0)
        chat_add(&hud->chat, event->line, now);
    if (event->type == EVENT_WAVE)
        hud->wave_began = now;
    if (event->type == EVENT_HURT && event->kind == ENTITY_PLAYER &&
        event->player == room->own_number)
        hud->hurt_at = now;
}

bool hud_handle(Hud *hud, Client *client, const SDL_Event *event, Micros now)
{
    return chat_handle(&hud->chat, client, event, now);
}

void hud_press(Hud *hud, Client *client, TouchButton button, Micros now)
{
    if (button == TOUCH_CHAT || button == TOUCH_CANCEL)
        chat_set_typing(&hud->chat, button == TOUCH_CHAT);
    else if (button == TOUCH_SEND)
        chat_send(&hud->chat, client, now);
}

void hud_toggle_diagnostics(Hud *hud)
{
    hud->shows_diagnostics = !hud->shows_diagnostics;
}

const Atlas *hud_atlas(const Hud *hud)
{
    return hud->atlas;
}

MuteList *hud_mute_list(Hud *hud)
{
    return &hud->chat.muted;
}

bool hud_is_typing(const Hud *hud)
{
    return hud->chat.typing;
}

size_t hud_greeting_read(const Hud *hud)
{
    return hud->greeting.read;
}

void hud_measure(Hud *hud, const FrameView *frame)
{
    net_history_note_frame(&hud->history, frame);
}

LagDiagnosis hud_diagnosis(const Hud *hud)
{
    return lag_diagnosis_of(&hud->history);
}

static void draw_campaign_overlays(const Hud *hud, const FrameView *frame)
{
    draw_cylinder(frame, hud->atlas);
    draw_arrows(frame, hud->atlas);
    draw_campaign_banner(frame, &hud->announcements);
    draw_campaign_alert(frame, &hud->announcements);
}

/* A vote, the map's name, the greeting, what a spectator watches and the hints take one place, in
 * that order. */
static bool draw_notice(Hud *hud, const FrameView *frame)
{
    if (frame->layout.ballot.width > 0 || map_card_draw(&hud->map_card, frame) ||
        greeting_card_draw(&hud->greeting, frame))
        return true;
    if (!frame->camera->watching)
        return hint_draw(&hud->hint, frame);
    draw_spectator(frame);
    return true;
}

/* These parts are hidden while the scoreboard is up. */
static void draw_play_overlays(Hud *hud, const FrameView *frame)
{
    if (!lobby_state_is_open(&frame->room->lobby)) {
        if (!frame->room->campaign.exists)
            draw_wave_banner(frame, hud->wave_began);
        draw_feed(frame, hud->atlas, &hud->feed);
        draw_minimap(frame, &hud->map_texture);
    }
    if (frame->room->campaign.exists)
        draw_campaign_overlays(hud, frame);
    if (frame->is_replay)
        return;
    bool has_notice = draw_notice(hud, frame);
    if (!hud->shows_diagnostics && !(has_notice && frame->layout.compact))
        legend_introduce(&hud->legend, frame, hud->atlas);
}

static void dim(const FrameView *frame)
{
    double depth = frame->dialog == DIALOG_NONE ? 0.55 : 0.78;
    canvas_fill(frame->canvas, canvas_area(frame->canvas), colour_faded(palette.outline, depth));
}

static void draw_top_row(const Hud *hud, const FrameView *frame)
{
    const RenderEntity *boss = campaign_boss(frame);
    bool in_lobby = lobby_state_is_open(&frame->room->lobby);
    if (frame->own.exists)
        draw_supplies(frame, hud->atlas);
    if (frame->own.exists && !in_lobby && !(boss && frame->layout.compact))
        draw_score(frame);
    if (in_lobby)
        draw_lobby(frame);
    else if (boss)
        draw_boss_bar(frame, hud->atlas, boss);
    else
        (frame->room->campaign.exists ? draw_progress : draw_round)(frame);
}

static void draw_game_state(Hud *hud, const FrameView *frame)
{
    Viewport viewport = frame->layout.viewport;
    if (frame->room->round.phase == ROUND_OVER)
        dim(frame);
    draw_top_row(hud, frame);
    if (!frame->shows_scoreboard) {
        draw_play_overlays(hud, frame);
        return;
    }
    draw_scoreboard(frame, hud->atlas);
    if (!viewport.touch && !viewport_is_short(viewport) && frame->layout.ballot.width == 0 &&
        !frame->is_replay)
        hint_draw_controls(frame, 1);
}

Area hud_scoreboard_button(const FrameView *frame)
{
    return scoreboard_button_area(frame);
}

void hud_draw(Hud *hud, const FrameView *frame)
{
    feed_expire(&hud->feed, frame->now);
    map_texture_update(&hud->map_texture, frame->canvas->renderer, &frame->room->map);

    bool touch = frame->layout.viewport.touch;
    if (frame->dialog == DIALOG_NONE) {
        draw_aim_guide(frame, hud->atlas);
        draw_name_tags(frame, hud->atlas);
        score_popups_draw(&hud->score_popups, frame);
        draw_hurt(frame, hud->hurt_at);
    }
    if (frame->dialog != DIALOG_NONE || (touch && frame->typing))
        dim(frame);
    else
        draw_game_state(hud, frame);
    /* A compact scoreboard covers the place of the chat. */
    if (frame->typing || !(frame->shows_scoreboard && frame->layout.compact))
        draw_chat(frame, &hud->chat);
    if (frame->layout.ballot.width > 0)
        draw_ballot(frame);
    if (touch)
        draw_touch_controls(frame, hud->atlas);
    if (hud->shows_diagnostics)
        draw_diagnostics(frame, &hud->history);
}
