/* Makes the types of room that a server offers: from a preset, or from a folder with one INI file
 * for each. docs/hosting.md gives the format. */
#pragma once

#include "common/options/options.h"
#include "common/rules/preset.h"
#include "server/core/types/room_config.h"

enum { ROOM_TYPE_FILES_MAX = 24, CAMPAIGN_ROOM_SIZE = 8 };

/* Gives every rule that the user has not set the preset's value, so that the two can be told apart.
 */
void room_type_apply_preset(Options *options, Preset preset);

/* Makes `room_size` CAMPAIGN_ROOM_SIZE, unless the user has set it. */
void room_type_apply_campaign_size(Options *options);

/* Notes which rules the user has set, since those win over a map's. */
void room_type_note_set_rules(RoomConfig *type, const Options *options);

/* Gives a type that has its rules the rest of what follows from its preset. It is named after the
 * preset, unless it has a name already. */
void room_type_complete(RoomConfig *type, Preset preset);

bool room_type_check_size(const RoomConfig *type, Problem *problem);

/* In the order of their names. A file that names no preset has `preset`. The maps that they name
 * are added to the library. */
bool room_types_read(const char *folder, Preset preset, MapLibrary *maps,
                     RoomConfig types[ROOM_TYPE_FILES_MAX], size_t *count, Problem *problem);
