#include "client/game/trace/replay_json.h"

json_t *replay_json_of(const Viewer *viewer)
{
    const Playhead *playhead = viewer_playhead(viewer);
    const FrameView *frame = viewer_frame(viewer);
    const Member *followed =
        frame->own.exists ? room_state_member(frame->room, frame->camera->followed) : NULL;
    return json_pack(
        "{sf sf sf sb ss? ss? si s[ff] sI sI sb sb}", "tick", playhead_time(playhead), "length",
        playback_length(playhead->playback), "speed", playhead_speed(playhead), "paused",
        playhead->is_paused, "fault", playback_fault(playhead->playback), "followed",
        followed ? followed->name : NULL, "health", frame->own.health, "centre",
        frame->camera->centre.x, frame->camera->centre.y, "wave",
        (json_int_t)frame->room->round.wave, "things", (json_int_t)frame->entities.count,
        "scoreboard", frame->shows_scoreboard, "results", frame->dialog == DIALOG_RESULTS);
}
