/* Turns a sketch into a map that can be played, or says why it cannot be. The game is played in one
 * region: the tiles that can be reached from the starts, by walking and by chopping crates. */
#pragma once

#include "server/data/maps/sketch.h"

/* It notes on the sketch the tiles that are at fault, and the starts that it has chosen for a map
 * with none. Gives NULL if the report has an error, even an earlier one. */
DrawnMap *survey_sketch(Sketch *sketch, MapReport *report);
