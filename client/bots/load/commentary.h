/* Prints a match as lines of text, for a person with no display. It follows one client, so it
 * reports the kills that this client could see, and everything that concerns the whole room. */
#pragma once

#include "client/core/client.h"

#include <stdio.h>

/* `elapsed` is the time to print at the start of the line. */
void commentary_on_event(FILE *out, const Client *client, const Event *event, Micros elapsed);
