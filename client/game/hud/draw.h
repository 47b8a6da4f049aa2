/* The parts of the HUD, one to a file. */
#pragma once

#include "client/game/frame.h"
#include "client/game/hud/chat.h"
#include "client/game/meter.h"
#include "client/game/palette.h"

void draw_hud(const Frame *frame);
void draw_chat(const Frame *frame, const Chat *chat);
void draw_scoreboard(const Frame *frame);
