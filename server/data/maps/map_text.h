/* Prints a map as text, with all that is wrong with it, for `arcfire-server --check-map`. */
#pragma once

#include "server/data/maps/map_file.h"

#include <stdio.h>

void map_text_print(const MapFile *file, FILE *out);
