#include "tests/game/campaign_page.h"

#include "tests/sim/support/cheats.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

static const Micros moment = 200 * MILLISECOND;

ServerDesc hasty_campaign(int32_t start_wave)
{
    ServerDesc server = match_defaults(PRESET_CAMPAIGN, 1);
    Rules *rules = &server.config.room.rules;
    server.config.room.size = CAMPAIGN_MAX_PLAYERS;
    rules->campaign.start_wave = start_wave;
    rules->campaign.lives = 0;
    rules->campaign.rest_ticks = rules->wave_ticks = TICK_HZ;
    rules->first_wave_ticks = 2 * TICK_HZ;
    return server;
}

static Controls fight(void *context, Client *client, Micros now)
{
    (void)context;
    (void)now;
    Controls controls = CONTROLS_IDLE;
    Point own = client_own_player(client).at;
    RenderEntities entities = client_render_entities(client);
    double nearest = INFINITY;
    for (const RenderEntity *at = entities.items; at < entities.items + entities.count; at++) {
        double distance = hypot(at->at.x - own.x, at->at.y - own.y);
        if (entity_is_enemy(at->kind) && distance < nearest) {
            nearest = distance;
            controls.aim = at->at;
            controls.firing = WEAPON_LOB;
        }
    }
    return controls;
}

Guest *add_team_mate(FakePage *page, const char *name, bool fights)
{
    return match_add(page->match, (GuestDesc){.client = {.name = name, .wish.knows_rooms = true},
                                              .ip = 0x0a000000 + (uint32_t)page->match->guest_count,
                                              .frames_per_second = 30,
                                              .steer = fights ? fight : NULL});
}

void run_until(FakePage *page, const char *key, const char *value)
{
    for (int i = 0; strcmp(text_at(json_at(page->frame, "campaign"), key), value) != 0; i++) {
        if (i == 600)
            fail_msg("the %s never came to %s", key, value);
        page_run(page, 100 * MILLISECOND);
    }
    page_run(page, 100 * MILLISECOND);
}

PlayerId page_player(const FakePage *page)
{
    MEMBERS_EACH (seat, &match_room(page->match)->members)
        if (seat->number == whole_at(page->frame, "room.own_number"))
            return seat->player;
    fail_msg("the page has no seat");
    return (PlayerId){0};
}

void down_everyone(FakePage *page)
{
    Room *room = match_room(page->match);
    for (int i = 0; i < 50 && world_campaign(room->world).stage != STAGE_RESULTS; i++) {
        MEMBERS_EACH (seat, &room->members)
            if (seat_plays(seat))
                cheat_hurt(room->world, seat->player, 100);
        page_run(page, 100 * MILLISECOND);
    }
    run_until(page, "dialog", "results");
}

const char *text_at(json_t *line, const char *path)
{
    const char *text = json_string_value(json_at(line, path));
    return text ? text : "";
}

int64_t whole_at(json_t *line, const char *path)
{
    return json_integer_value(json_at(line, path));
}

void page_mouse(FakePage *page, SDL_EventType type, Pixel at)
{
    page_send(
        page,
        (SDL_Event){
            .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
}

void page_click(FakePage *page, const char *item)
{
    assert_true(page_item(page, item).width > 0);
    page_mouse(page, SDL_MOUSEBUTTONDOWN, area_centre(page_item(page, item)));
    page_mouse(page, SDL_MOUSEBUTTONUP, area_centre(page_item(page, item)));
    page_run(page, moment);
}

void page_press_button(FakePage *page, PadButton button)
{
    page_send(page, pad_event(PAD_PRESSED, button));
    page_send(page, pad_event(PAD_RELEASED, button));
    page_run(page, moment);
}
