/* The replay reader and its playback. The script's steps become a file whose checksums and
 * compression are right, so that changes reach what lies behind those. Whatever opens must play,
 * seek and draw. */
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"
#include "tests/support/tape.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 64 };

static void add_block(Tape *tape, Step step)
{
    ReplayBlock *block = allocate(1, sizeof *block + step.size);
    ReplayBlockHeader *header = &block->header;
    header->has_keyframe = step_u8(&step) & 1;
    header->start = step_u16(&step);
    header->end = header->start + step_u16(&step);
    header->mark_count = 1;
    header->marks[0] = (ReplayMark){header->end, step_u8(&step), 1};
    header->size = (uint32_t)step.size;
    memcpy(block->entries, step.bytes, step.size);
    tape_add_part(tape, replay_pack_block(block));
    free(block);
}

static void draw(Playback *playback)
{
    ASSERT(playback_time(playback) >= 0 && playback_time(playback) <= playback_length(playback));
    ASSERT(room_state_has_map(client_room(playback_client(playback))));
    client_render_entities(playback_client(playback));
    client_countdown(playback_client(playback));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    Tape tape = {0};
    Script script = script_of(bytes, size);
    for (Step step; script_next(&script, &step);) {
        ReplayAction action = (ReplayAction)(step.action % REPLAY_ACTIONS);
        if (action == REPLAY_HEADER)
            tape_add_part(&tape, replay_pack_header(&(ReplayInfo){.viewer = step_u8(&step)}));
        else if (action == REPLAY_BLOCK)
            add_block(&tape, step);
        else if (step.size > 0)
            tape_append(&tape, step.bytes, step.size);
    }
    Playback *playback =
        tape.size ? tape_play(&tape, tape.size, (Listener){0}, &(Problem){""}) : NULL;
    free(tape.bytes);
    if (!playback)
        return 0;
    bool seeks_first = size % 2;
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        if (frame % 16 == (seeks_first ? 0 : 15))
            playback_seek(playback,
                          playback_length(playback) * (MOST_FRAMES - frame) / MOST_FRAMES);
        playback_advance(playback, playback_length(playback) / 12 + 0.5);
        draw(playback);
    }
    playback_close(playback);
    return 0;
}
