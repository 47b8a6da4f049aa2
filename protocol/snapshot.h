/* Reads and writes snapshots. A snapshot is a delta against an earlier one, its baseline, or
 * if it is incremental against whatever the client holds. It has
 * a header with the receiving player's private state, the entity slots to remove, and a record
 * for each entity that is new or has changed.
 *
 * A record has the same bytes for every client and every snapshot, so the server encodes it once
 * for each change and then only copies it. */
#pragma once

#include "common/rules/entity.h"
#include "protocol/stream.h"

enum {
    /* A baseline is one of the last SNAPSHOT_RING snapshots, and no older than this. */
    SNAPSHOT_RING = 32,
    SNAPSHOT_MAX_BASELINE_TICKS = 255,
    /* The most entities that a snapshot and its baseline can add up to. */
    SNAPSHOT_MAX_ENTITIES = 2048,
    SNAPSHOT_HEADER_MAX_BYTES = 25,
    /* In the first byte of an incremental snapshot, whose other bits are its flags. */
    SNAPSHOT_INCREMENTAL = 128,
    RECORD_MAX_BYTES = 34,
};

typedef struct SnapshotHeader {
    /* It has no baseline, and changes whatever the client holds. Its sequence is the low byte of
     * its seal's counter, its records run to its end, and it is `playing` only when that is news.
     */
    bool incremental;
    uint16_t tick;
    uint8_t sequence;       /* counts the snapshots sent, so that the client can count losses */
    uint8_t baseline_ticks; /* how much older the baseline is; 0 is the empty baseline */
    bool chained;           /* the baseline is the last snapshot sent, which may not have arrived */
    bool cut;               /* some records did not fit */
    bool echoes;
    uint16_t ping;
    uint8_t ping_held_ms; /* how long the server kept the ping before this snapshot */
    bool playing;         /* what follows is the client's own player */
    uint8_t commands_run; /* the number of the next command to run */
    uint8_t step_waited;  /* ticks that the last step stood in the queue */
    Tile tile;            /* where those commands leave the player */
    bool scores;          /* the player's score is newer than the baseline */
    uint32_t score;
    uint32_t removals, records;
} SnapshotHeader;

/* From the type byte to the two counts. For reading, `header` starts zeroed. */
void stream_snapshot_header(Stream *stream, SnapshotHeader *header);

/* For reading, `state` starts zeroed, and its ticks are taken to be near `snapshot_tick`. */
void stream_record(Stream *stream, EntityState *state, Tick snapshot_tick);

/* An incremental snapshot can also hold amendments. An amendment is a record without its motion,
 * for a client that is known to have that. This gives false for one, and then amendment_complete
 * makes the state whole. */
bool read_incremental_record(Stream *stream, EntityState *state, Tick snapshot_tick);
void amendment_complete(EntityState *state, const Motion *motion);
/* Makes one from an encoded record. */
void write_amendment(Stream *stream, uint8_t *record, size_t size);
