#include "client/game/hud/campaign/draw.h"
#include "client/game/view/campaign_view.h"
#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"

static double health_share(const Rules *rules, const RenderEntity *boss)
{
    double full = enemy_shown_health(rules, boss->kind, enemy_full_health(rules, boss->kind));
    return CLAMP(boss->health / full, 0, 1);
}

static void draw_bar(const Canvas *canvas, Area bar, double share, int phases, Colour colour)
{
    canvas_fill(canvas, (Area){bar.x - 2, bar.y - 2, bar.width + 4, bar.height + 4},
                palette.outline);
    canvas_fill(canvas, bar, colour_between(palette.outline, palette.empty, 0.6));
    Area filled = {bar.x, bar.y, bar.width * share, bar.height};
    canvas_fill(canvas, filled, colour);
    canvas_fill(canvas, (Area){bar.x, bar.y, filled.width, 2},
                colour_between(colour, palette.flash, 0.5));
    canvas_fill(canvas, (Area){bar.x, bar.y + bar.height - 4, filled.width, 4},
                colour_between(colour, palette.outline, 0.3));
    for (int phase = 1; phase < phases; phase++) {
        Pixel notch = {bar.x + bar.width * phase / phases, area_centre(bar).y};
        canvas_fill(canvas, area_around(notch, 6, bar.height + 4), palette.outline);
        canvas_fill(canvas, area_around(notch, 2, bar.height + 4), palette.text);
    }
}

static void draw_title(const FrameView *frame, const Atlas *atlas, Area line, int kind, int phase,
                       int phases)
{
    bool compact = frame->layout.compact;
    Pixel at = {line.x, line.y + line.height};
    if (!compact) {
        atlas_draw(atlas, SPRITE_SKULL, pixel_offset(at, 11, -18), (Pose){0});
        at.x += 32;
    }
    font_print(frame->font, at, (TextStyle){compact ? 20 : 30, palette.text, .pixel = true}, "%s",
               label_in_capitals(entity_kind_name(kind)).text);
    TextStyle small = {compact ? 12 : 14, palette.notice, .align = ALIGN_RIGHT};
    at = (Pixel){line.x + line.width, at.y - 5};
    if (compact)
        font_print(frame->font, at, small, "%s%d/%d", line.width < 220 ? "" : "Phase ", phase,
                   phases);
    else
        font_print(frame->font, at, small, "Wave %u, phase %d of %d", frame->room->round.wave,
                   phase, phases);
}

/* On a small screen the usual alert would hide attacks, so this takes the title's place. */
static void draw_burn_warning(const FrameView *frame, Area line)
{
    canvas_frame(frame->canvas, frame->layout.boss, 2, palette.fire);
    font_print(frame->font, (Pixel){area_centre(line).x, line.y + line.height - 3},
               (TextStyle){16, palette.notice, ALIGN_CENTRE, .max_width = (int)line.width},
               "Floor burns in %d s", MAX(countdown_of(frame), 1));
}

void draw_boss_bar(const FrameView *frame, const Atlas *atlas, const RenderEntity *boss)
{
    bool compact = frame->layout.compact;
    Area area = frame->layout.boss;
    double padding = compact ? 8 : 14;
    EnemyDetail detail = enemy_detail(boss->detail);
    int phases = campaign_boss_phases((EnemyKind)(boss->kind - ENTITY_ENEMY));
    draw_backing(frame->canvas, area);
    Area line = {area.x + padding, area.y, area.width - 2 * padding, compact ? 29 : 39};
    if (compact && campaign_floor_is_due_to_burn(frame))
        draw_burn_warning(frame, line);
    else
        draw_title(frame, atlas, line, boss->kind, detail.phase + 1, phases);

    Area bar = {line.x, line.y + line.height + 4, line.width, compact ? 14 : 16};
    /* It is grey for as long as the boss cannot be hurt. */
    draw_bar(frame->canvas, bar, health_share(&frame->room->rules, boss), phases,
             detail.entering ? palette.wall : palette.patroller);
}
