/* Keeps asking the recent servers and the local network who is there. It has a thread of its own,
 * because an answer that waited for the next frame would add that frame to its ping. */
#pragma once

#include "client/game/listing.h"

typedef struct Survey Survey;

/* `lan` is where to look for servers, usually by broadcast. With a port of 0 it does not look. */
Survey *survey_start(const Preferences *preferences, Address lan);

/* Accepts NULL. */
void survey_stop(Survey *survey);

/* What is known so far. The recent servers are there from the start. */
void survey_read(Survey *survey, Listing *listing);
