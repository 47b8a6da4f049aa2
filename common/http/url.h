/* Takes URLs apart and percent-encodes text, with libevent. */
#pragma once

#include "common/base/base.h"

/* For an http or https URL that ends with a slash and has no user, query or fragment, copies its
 * path without that slash. Gives false for anything else. */
bool url_folder_path(const char *url, char *path, size_t size);

/* The first value of `key` in a query, decoded as a browser's URLSearchParams does it, for the
 * caller to free. Gives NULL if the key is not there. */
char *url_query_value(const char *query, const char *key);

/* Percent-encodes all but letters, digits and -._~, and copies what fits. */
void url_encode(const char *text, char *encoded, size_t size);
