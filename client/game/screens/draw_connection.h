/* What is shown while there is no connection. */
#pragma once

#include "client/game/frame.h"

void draw_connection(const Frame *frame);
