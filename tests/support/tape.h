/* Replays that are recorded into memory, and the pictures that a client shows of one. */
#pragma once

#include "client/core/playback.h"
#include "client/core/view_recording.h"
#include "tests/support/match.h"

typedef struct Tape {
    uint8_t *bytes;
    size_t size;
    char name[REPLAY_NAME_SIZE];
    bool is_closed;
} Tape;

enum { SHELF_TAPES = 16 };

/* All zeros is empty. */
typedef struct TapeShelf {
    Tape tapes[SHELF_TAPES];
    size_t count;
} TapeShelf;

/* The server's replays go onto the shelf, which must outlive it. */
ReplayHooks tape_shelf_hooks(TapeShelf *shelf);
void tape_shelf_destroy(TapeShelf *shelf);

void tape_append(Tape *tape, const uint8_t *bytes, size_t size);
/* It takes the part over. */
void tape_add_part(Tape *tape, ReplayBytes part);
ReplayOutput tape_output(Tape *tape);
/* Plays a copy of the tape's first `size` bytes. */
Playback *tape_play(const Tape *tape, size_t size, Listener listener, Problem *problem);

/* A hash of all that is drawn of a thing. Places count to a thousandth of a unit. */
uint64_t picture_hash_entity(const RenderEntity *entity);
/* A hash of the map, the round, the members, and the campaign's stage and builds. */
uint64_t picture_hash_room(const RoomState *room);
/* Of both, and of the scores. */
uint64_t picture_hash(Client *client);
