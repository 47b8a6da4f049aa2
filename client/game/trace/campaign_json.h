/* Turns the campaign's part of a frame into JSON. */
#pragma once

#include "client/game/view/frame_view.h"

#include <jansson.h>

json_t *campaign_json_of(const FrameView *frame);
