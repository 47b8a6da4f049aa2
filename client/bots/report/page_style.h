/* The web page's style sheet. */
#pragma once

extern const char page_style[];
