/* Takes a URL apart, with libevent's parser. */
#pragma once

#include "common/base/base.h"

/* For an http or https URL that ends with a slash and has no user, query or fragment, copies its
 * path without that slash. Gives false for anything else. */
bool url_folder_path(const char *url, char *path, size_t size);
