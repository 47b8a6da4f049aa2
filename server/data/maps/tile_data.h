/* Decodes the tiles of a layer, or of one chunk of it, from any of Tiled's layer formats. */
#pragma once

#include "server/data/maps/report.h"

#include <jansson.h>

/* Reads exactly `count` global tile IDs, and never unpacks more than that. `layer` gives the
 * format. The problem is worded to follow the layer's name. */
bool tile_data_decode(const json_t *layer, const json_t *data, uint32_t *gids, size_t count,
                      Problem *problem);
