/* The files of the page, which the build compiles into the server. cmake/EmbedPage.cmake defines
 * these. A server that was built without the game's page holds one that says how to build it. */
#pragma once

#include "common/http/site.h"

extern const SiteFile page_files[];
extern const size_t page_file_count;
extern const bool page_is_built;
