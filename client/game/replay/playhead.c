#include "client/game/replay/playhead.h"

#include <math.h>

enum {
    STRIDE_TICKS = TICKS_PER_SNAPSHOT,
    /* A run-up starts at a multiple of this, so that stepping back shows the same particles. */
    RUN_UP_TICKS = 2 * TICK_HZ,
    /* A real block lasts for seconds. Each stride through a hostile file could unpack several. */
    MOST_BLOCKS_IN_STRIDES = 8,
    /* A down is worth seeing from just before it. */
    DOWN_LEAD_TICKS = 2 * TICK_HZ,
    /* Going back twice in a row must pass the mark that the first went to. */
    MARK_GRACE_TICKS = TICK_HZ,
};

static const Micros longest_frame = 250 * MILLISECOND;

double playhead_time(const Playhead *playhead)
{
    return playhead->has_target ? playhead->target : playback_time(playhead->playback);
}

double playhead_speed(const Playhead *playhead)
{
    return ldexp(1, playhead->speed_level);
}

bool playhead_has_ended(const Playhead *playhead)
{
    return playhead_time(playhead) >= playback_length(playhead->playback);
}

bool playhead_is_playing(const Playhead *playhead)
{
    return !playhead->is_paused && !playhead->is_held && !playhead->is_seeking &&
           !playhead_has_ended(playhead);
}

void playhead_seek(Playhead *playhead, double time)
{
    playhead->has_target = true;
    playhead->target = CLAMP(time, 0, playback_length(playhead->playback));
}

void playhead_toggle_pause(Playhead *playhead)
{
    bool has_ended = playhead_has_ended(playhead);
    playhead->is_paused = !playhead->is_paused && !has_ended;
    if (has_ended)
        playhead_seek(playhead, 0);
}

void playhead_change_speed(Playhead *playhead, int way)
{
    playhead->speed_level =
        CLAMP(playhead->speed_level + way, SLOWEST_SPEED_LEVEL, FASTEST_SPEED_LEVEL);
}

void playhead_step(Playhead *playhead, int way)
{
    double time = playhead_time(playhead);
    playhead->is_paused = true;
    playhead_seek(playhead, (way > 0 ? floor(time) : ceil(time)) + way);
}

void playhead_go_to_mark(Playhead *playhead, int way)
{
    const ReplayReader *reader = playback_reader(playhead->playback);
    double from = playhead_time(playhead);
    if (way < 0 && playhead_is_playing(playhead))
        from -= MARK_GRACE_TICKS * fmax(playhead_speed(playhead), 1);
    double nearest = way < 0 ? 0 : playback_length(playhead->playback);
    for (uint32_t i = 0; i < reader->mark_count; i++) {
        const ReplayMark *mark = &reader->marks[i];
        double time = (double)mark->time - (mark->kind == MARK_DOWN ? DOWN_LEAD_TICKS : 0);
        if ((time - from) * way > 0 && (nearest - time) * way > 0)
            nearest = time;
    }
    playhead_seek(playhead, nearest);
}

static uint32_t blocks_begun_by(const ReplayReader *reader, double time)
{
    uint32_t low = 0, high = reader->block_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (reader->blocks[middle].start <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_crowded(const Playback *playback, double from, double to)
{
    const ReplayReader *reader = playback_reader(playback);
    return blocks_begun_by(reader, to) - blocks_begun_by(reader, from) > MOST_BLOCKS_IN_STRIDES;
}

/* Damage can end the replay before the time that it had reached. */
static void play_until(Playhead *playhead, double end)
{
    Playback *playback = playhead->playback;
    const PlayheadObserver *observer = &playhead->observer;
    double time = playback_time(playback);
    double stride = is_crowded(playback, time, end) ? end - time : STRIDE_TICKS;
    while (time < end) {
        double before = playback_time(playback);
        time = fmin(time + stride, end);
        playback_advance(playback, time - before);
        if (playback_time(playback) < before)
            observer->forget(observer->context);
        observer->observe(observer->context);
    }
}

static void jump(Playhead *playhead, double time)
{
    double start = fmax(floor(time / RUN_UP_TICKS - 1) * RUN_UP_TICKS, 0);
    playback_seek(playhead->playback, is_crowded(playhead->playback, start, time) ? time : start);
    playhead->observer.forget(playhead->observer.context);
    playhead->observer.observe(playhead->observer.context);
}

void playhead_update(Playhead *playhead, Micros elapsed)
{
    double time = playback_time(playhead->playback);
    if (playhead->has_target) {
        playhead->is_seeking = true;
        if (playhead->target < time || playhead->target > time + STRIDE_TICKS)
            jump(playhead, playhead->target);
        play_until(playhead, fmin(playhead->target, playback_length(playhead->playback)));
        playhead->has_target = playhead->is_seeking = false;
    } else if (playhead_is_playing(playhead)) {
        double ticks = micros_to_ticks(MIN(elapsed, longest_frame)) * playhead_speed(playhead);
        play_until(playhead, time + ticks);
    }
}
