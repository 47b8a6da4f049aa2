#include "client/game/hud/hud.h"

#include "client/game/hud/draw.h"
#include "client/game/hud/hint.h"
#include "client/game/hud/legend.h"
#include "client/game/hud/score_popups.h"

#include <stdlib.h>

static const Micros long_ago = -60 * SECOND;

struct Hud {
    Atlas *atlas;
    ChatBox chat;
    Feed feed;
    ScorePopups score_popups;
    Hint hint;
    Legend legend;
    MapTexture map_texture;
    NetHistory history;
    Micros hurt_at, wave_began;
    bool shows_diagnostics;
};

Hud *hud_create(const Canvas *canvas)
{
    Hud *hud = allocate(1, sizeof *hud);
    hud->atlas = atlas_create(canvas);
    hud->hurt_at = hud->wave_began = long_ago;
    return hud;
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
    if (event->type == EVENT_LINE && event->line->kind != LINE_DOWNED)
        chat_add(&hud->chat, event->line, now);
    if (event->type == EVENT_WAVE)
        hud->wave_began = now;
    if (event->type == EVENT_HURT && event->kind == ENTITY_PLAYER &&
        event->player == room->own_number)
        hud->hurt_at = now;
}

bool hud_handle(Hud *hud, Client *client, const SDL_Event *event, Micros now)
{
    /* F3 is passed on to the game too, because a consumed key would release those that are held. */
    if (event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.sym == SDLK_F3)
        hud->shows_diagnostics = !hud->shows_diagnostics;
    return chat_handle(&hud->chat, client, event, now);
}

bool hud_is_typing(const Hud *hud)
{
    return hud->chat.typing;
}

void hud_measure(Hud *hud, const FrameView *frame)
{
    net_history_note_frame(&hud->history, frame);
}

LagDiagnosis hud_diagnosis(const Hud *hud)
{
    return lag_diagnosis_of(&hud->history);
}

/* These parts are hidden while the scoreboard is up. */
static void draw_play_overlays(Hud *hud, const FrameView *frame)
{
    draw_wave_banner(frame, hud->wave_began);
    draw_feed(frame, hud->atlas, &hud->feed);
    draw_minimap(frame, &hud->map_texture);
    if (!hud->shows_diagnostics)
        legend_introduce(&hud->legend, frame, hud->atlas);
    if (frame->camera->watching)
        draw_spectator(frame);
    else
        hint_draw(&hud->hint, frame);
}

void hud_draw(Hud *hud, const FrameView *frame)
{
    feed_expire(&hud->feed, frame->now);
    map_texture_update(&hud->map_texture, frame->canvas->renderer, &frame->room->map);

    draw_name_tags(frame, hud->atlas);
    score_popups_draw(&hud->score_popups, frame);
    draw_hurt(frame, hud->hurt_at);
    if (frame->room->round.phase == ROUND_OVER)
        canvas_fill(frame->canvas, CANVAS_AREA, colour_faded(palette.outline, 0.55));
    if (frame->own.exists)
        draw_supplies(frame, hud->atlas);
    draw_round(frame);
    if (frame->shows_scoreboard) {
        draw_scoreboard(frame, hud->atlas);
        hint_draw_keys(frame, 1);
    } else {
        draw_play_overlays(hud, frame);
    }
    draw_chat(frame, &hud->chat);
    if (hud->shows_diagnostics)
        draw_diagnostics(frame, &hud->history);
}
