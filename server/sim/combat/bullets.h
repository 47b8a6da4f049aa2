/* Flies the campaign's bullets. It uses the same rewound test as any other projectile, and adds
 * what happens on the way and where each leg lands: passing through, splashing, blasting and
 * mending. legs.h has the upgrades that fly on from there. */
#pragma once

#include "server/sim/combat/bullet.h"

void bullets_sweep(World *world);
