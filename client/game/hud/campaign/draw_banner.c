#include "client/game/hud/campaign/draw.h"
#include "client/game/view/campaign_view.h"

#include <math.h>
#include <stdio.h>

typedef struct Banner {
    Label title, note;
    Colour colour;
    Micros since, span;
} Banner;

#define WRITE(label, ...) snprintf((label).text, sizeof(label).text, __VA_ARGS__)

static const char *const theme_notes[WAVE_THEME_END] = {
    [THEME_OF_AIR_RAID] = "Patrollers fill the air.",
    [THEME_OF_STAMPEDE] = "A herd of chasers is coming.",
    [THEME_OF_FIRESTORM] = "Dodgers call down fire.",
    [THEME_OF_SWARM] = "A cloud of mites is coming.",
    [THEME_OF_PHALANX] = "Shields: lob, or get behind them.",
};

static const char *const boss_notes[ENEMY_KIND_COUNT] = {
    [ENEMY_SMASHER] = "No wall will stop it.",
    [ENEMY_SPINNER] = "Slip between its rings.",
    [ENEMY_BOMBER] = "Find the gaps in its fire.",
    [ENEMY_OVERLORD] = "It has learnt from all the others.",
};

static const char *note_or_nothing(const char *const *notes, size_t count, size_t index)
{
    return index < count && notes[index] ? notes[index] : "";
}

static void word_rest(const RoomState *room, Banner *banner)
{
    const CampaignStatus *status = &room->campaign.status;
    uint32_t wave = room->round.wave + 1, act = campaign_act_of(wave);
    banner->span = 2800 * MILLISECOND;
    if (wave % WAVES_PER_ACT == 1) {
        WRITE(banner->title, "ACT %u", act);
        if (act > CAMPAIGN_ACTS)
            WRITE(banner->note, "Endless: they only get stronger.");
        else
            WRITE(banner->note, "%s%d waves, then the %s", status->day ? "Daily run: " : "",
                  WAVES_PER_ACT - 1, entity_kind_name(ENTITY_ENEMY + (int)campaign_boss_of(act)));
    } else if (campaign_is_boss_wave(wave)) {
        WRITE(banner->title, "BOSS AHEAD");
        banner->colour = palette.patroller;
    } else if (status->theme != THEME_OF_NOTHING) {
        banner->title = label_in_capitals(wave_theme_title(status->theme));
        WRITE(banner->note, "%s", note_or_nothing(theme_notes, WAVE_THEME_END, status->theme));
        banner->colour = palette.dodger;
    }
}

/* A banner in a fight is brief, because it hides what is coming at the player. */
static Banner banner_of(const RoomState *room, const Announcements *announcements)
{
    const CampaignStatus *status = &room->campaign.status;
    EnemyKind boss = campaign_boss_of(status->act);
    Banner banner = {
        .colour = palette.notice, .since = announcements->stage_began, .span = 1400 * MILLISECOND};
    if (status->stage == STAGE_REST) {
        word_rest(room, &banner);
    } else if (status->stage == STAGE_WAVE) {
        WRITE(banner.title, "WAVE %u", room->round.wave);
        WRITE(banner.note, "%s", wave_theme_title(status->theme));
    } else if (status->stage == STAGE_BOSS) {
        banner = (Banner){label_in_capitals(entity_kind_name(ENTITY_ENEMY + (int)boss)),
                          .colour = palette.patroller, .since = announcements->boss_appeared,
                          .span = 2800 * MILLISECOND};
        WRITE(banner.note, "%s", note_or_nothing(boss_notes, ENEMY_KIND_COUNT, boss));
    } else if (status->stage == STAGE_CLEARED) {
        bool was_boss = campaign_is_boss_wave(room->round.wave);
        WRITE(banner.title, was_boss ? "BOSS DOWN" : "WAVE CLEARED");
        if (status->bonus > 0)
            WRITE(banner.note, "Bonus: %u points each", status->bonus);
        banner.colour = palette.health;
        banner.span = 2 * SECOND;
        /* It would hide the boss's death. */
        if (was_boss)
            banner.since += 2800 * MILLISECOND;
    }
    return banner;
}

/* A dark strip that thins toward its ends, between two rules. */
static void draw_strip(const Canvas *canvas, Area strip, Colour colour, double opacity)
{
    enum { STEPS = 3, STEP_WIDTH = 18 };
    for (int step = 0; step < STEPS; step++)
        canvas_fill(
            canvas,
            area_around(area_centre(strip), strip.width + 2 * STEP_WIDTH * step, strip.height),
            colour_faded(palette.outline, 0.4 * opacity));
    canvas_fill(canvas, (Area){strip.x, strip.y, strip.width, 2}, colour);
    canvas_fill(canvas, (Area){strip.x, strip.y + strip.height - 2, strip.width, 2}, colour);
}

void draw_campaign_banner(const FrameView *frame, const Announcements *announcements)
{
    Banner banner = banner_of(frame->room, announcements);
    double opacity = announcement_opacity(banner.since, banner.span, frame->now);
    if (opacity == 0 || frame->now < banner.since || !banner.title.text[0])
        return;
    bool compact = frame->layout.compact;
    double room = frame->layout.viewport.width - 32;
    double arrived = fmin((double)(frame->now - banner.since) / (200 * MILLISECOND), 1);
    opacity *= arrived;
    TextStyle title = {compact ? 30 : 50, colour_faded(banner.colour, opacity), ALIGN_CENTRE,
                       .pixel = true};
    TextStyle note = {compact ? 14 : 17, colour_faded(palette.text, opacity), ALIGN_CENTRE,
                      .max_width = (int)room};
    double width = fmax(font_width(frame->font, title, "%s", banner.title.text),
                        font_width(frame->font, note, "%s", banner.note.text));
    double above = font_line_height(title), below = banner.note.text[0] ? note.size + 10 : 0;
    Pixel at = {frame->layout.viewport.width / 2, frame->layout.banner_y};
    width = fmin(width + 40, room) * arrived;
    draw_strip(frame->canvas, (Area){at.x - width / 2, at.y - above, width, above + below},
               title.colour, opacity);
    font_print(frame->font, at, title, "%s", banner.title.text);
    font_print(frame->font, pixel_offset(at, 0, below - 8), note, "%s", banner.note.text);
}
