/* What links need from the platform, which has the library for URLs. */
#pragma once

#include "client/game/settings/join_request.h"

/* Reads what a player gave as the address, in the form or on the command line: HOST[:PORT], or an
 * invite link. It sets the request's server, and its room and name if the link has them. A failure
 * changes nothing. */
bool link_read(const char *text, JoinRequest *request, Problem *problem);

/* Percent-encodes all but letters, digits and -._~. `size` must hold three times the text. */
void link_encode(const char *text, char *encoded, size_t size);

/* The address of the page that the game runs in, with no query. It is empty on the desktop. */
void link_own_page(char *url, size_t size);

/* Shows an http or https link in a new tab of a browser. A page may do that only soon after a
 * click, a tap or a key press. True says only that a browser was asked. */
bool link_open(const char *url);
