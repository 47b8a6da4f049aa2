/* Writes the inputs that fuzzing starts from, as scripts (tests/fuzz/script.h). */
#pragma once

#include "common/base/base.h"
#include "tests/fuzz/actions.h"

#include <stdio.h>

/* A pointer and a size. */
#define BYTES(...) (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})

/* Starts the next file in the target's folder, which is in the current one. Close it with fclose.
 */
FILE *seed_open(const char *target);

/* Starts a step with its action and first bytes: seed_step(seed, BYTES(SERVER_WAIT, 0, 60)). */
void seed_step(FILE *seed, const uint8_t *bytes, size_t size);

/* Goes on with the step. */
void seed_add(FILE *seed, const void *bytes, size_t size);

/* For the protocol, the server and the client: from games between the real cores. */
void seeds_of_play(void);

/* For the same three: what a short honest game does not show. */
void seeds_of_trouble(void);

void seeds_of_datagrams(void);
void seeds_of_maps(void);
void seeds_of_text(void);
void seeds_of_web(void);
void seeds_of_replays(void);
