/* The style sheet that page.c embeds in the web page. */
#pragma once

extern const char page_style[];
