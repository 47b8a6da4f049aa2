/* The pieces of the state hash. Values go in one by one, so that padding, byte order and addresses
 * do not matter. */
#pragma once

#include "common/rules/step.h"
#include "server/sim/sim.h"

typedef uint64_t Hash;

void hash_values(Hash *hash, const int64_t *values, size_t count);

/* Adds any number of integers. */
#define HASH(hash, ...) \
    hash_values(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

void hash_motion(Hash *hash, const Motion *motion);
void hash_stepper(Hash *hash, const Stepper *stepper);
void hash_history(Hash *hash, const MotionHistory *history);
void hash_entity(Hash *hash, const Entity *entity);
