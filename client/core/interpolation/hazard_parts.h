/* Turns a hazard, which is one entity, into something to draw for each of its orbs or fires. */
#pragma once

#include "client/core/interpolation/render_entity.h"
#include "common/rules/map.h"
#include "common/rules/rules.h"

/* Gives how many it wrote, which is at most HAZARD_MAX_PARTS. Orbs that have left the arena are
 * left out. */
size_t hazard_parts_render(const EntityState *hazard, const Rules *rules, const Map *map,
                           double time, RenderEntity *parts);
