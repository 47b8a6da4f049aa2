#include "client/game/replay/timeline.h"

#include "client/game/menu/panel.h"
#include "client/game/unicode/bidi.h"

#include <math.h>
#include <stdio.h>

enum { INSET = 8, TRACK_HEIGHT = 6, MARK_REACH = 6 };

static Area track_of(Area area)
{
    return area_around(area_centre(area), area.width - 2 * INSET, TRACK_HEIGHT);
}

static double x_of(Area area, const Playback *playback, double time)
{
    Area track = track_of(area);
    return track.x + track.width * time / fmax(playback_length(playback), 1);
}

double timeline_time_at(Area area, const Playback *playback, double x)
{
    Area track = track_of(area);
    return round((x - track.x) / track.width * playback_length(playback));
}

void timeline_draw_mark(const Canvas *canvas, ReplayMarkKind kind, Pixel centre)
{
    if (kind == MARK_WAVE) {
        canvas_fill(canvas, area_around(centre, 2, 10), palette.notice);
    } else if (kind == MARK_BOSS) {
        canvas_fill(canvas, area_around(centre, 10, 10), palette.patroller);
        canvas_fill(canvas, area_around(centre, 4, 4), palette.text);
    } else {
        for (int step = -3; step <= 3; step += 2) {
            canvas_fill(canvas, area_around(pixel_offset(centre, step, step), 2, 2), palette.text);
            canvas_fill(canvas, area_around(pixel_offset(centre, step, -step), 2, 2), palette.text);
        }
    }
}

/* Marks that would be drawn on top of each other are drawn once. */
static void draw_marks(const Canvas *canvas, Area area, const Playback *playback,
                       ReplayMarkKind kind)
{
    const ReplayReader *reader = playback_reader(playback);
    double least_gap = kind == MARK_WAVE ? 3 : 8;
    Pixel at = {-INFINITY, area_centre(area).y + (kind == MARK_DOWN ? 11 : -10)};
    for (uint32_t i = 0; i < reader->mark_count; i++) {
        double x = round(x_of(area, playback, reader->marks[i].time));
        if (reader->marks[i].kind != kind || x - at.x < least_gap)
            continue;
        at.x = x;
        timeline_draw_mark(canvas, kind, at);
    }
}

void timeline_draw(const Canvas *canvas, Area area, const Playback *playback, double time)
{
    Area track = track_of(area);
    canvas_fill(canvas, track, palette.empty);
    track.width = x_of(area, playback, time) - track.x;
    canvas_fill(canvas, track, palette.fire);
    for (ReplayMarkKind kind = 0; kind < MARK_KINDS; kind++)
        draw_marks(canvas, area, playback, kind);
    Pixel knob = {track.x + track.width, area_centre(area).y};
    draw_plate(canvas, area_around(knob, 10, 20), palette.text, palette.outline);
}

CalendarText timeline_format(double ticks)
{
    CalendarText clock;
    int seconds = (int)(ticks / TICK_HZ);
    if (seconds >= 3600)
        snprintf(clock.text, sizeof clock.text, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                 seconds % 60);
    else
        snprintf(clock.text, sizeof clock.text, "%d:%02d", seconds / 60, seconds % 60);
    return clock;
}

/* A boss wins over the wave that it comes with. */
static const ReplayMark *mark_near(Area area, const Playback *playback, double x)
{
    const ReplayReader *reader = playback_reader(playback);
    const ReplayMark *nearest = NULL;
    double least = MARK_REACH;
    for (uint32_t i = 0; i < reader->mark_count; i++) {
        const ReplayMark *mark = &reader->marks[i];
        double distance = fabs(x_of(area, playback, mark->time) - x) - (mark->kind == MARK_BOSS);
        if (distance < least) {
            least = distance;
            nearest = mark;
        }
    }
    return nearest;
}

Problem timeline_describe(Area area, const Playback *playback, double x)
{
    const ReplayMark *mark = mark_near(area, playback, x);
    double time = CLAMP(timeline_time_at(area, playback, x), 0, playback_length(playback));
    CalendarText clock = timeline_format(mark ? mark->time : time);
    Problem text;
    if (!mark) {
        problem_set(&text, "%s", clock.text);
    } else if (mark->kind == MARK_DOWN) {
        const Member *member =
            room_state_member(client_room(playback_client(playback)), mark->number);
        problem_set(&text, "%s  " BIDI_ISOLATED " is downed", clock.text,
                    member ? member->name : "A player");
    } else {
        problem_set(&text, "%s  %s %u", clock.text,
                    mark->kind == MARK_BOSS ? "The boss of wave" : "Wave", mark->number);
    }
    return text;
}
