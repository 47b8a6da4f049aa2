/* Prints the answers about the server as a whole, for a person to read. */
#pragma once

#include "server/ctl/settings.h"

#include <jansson.h>

void show_status(const json_t *answer, const CtlSettings *settings);
void show_health(const json_t *answer, const CtlSettings *settings);
void show_rooms(const json_t *answer, const CtlSettings *settings);
void show_say(const json_t *answer, const CtlSettings *settings);
void show_reload(const json_t *answer, const CtlSettings *settings);
void show_drain(const json_t *answer, const CtlSettings *settings);
