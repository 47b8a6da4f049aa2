/* Opens a fake page on a server with room types, votes and moderators, and stands in for that
 * server's records. To look at the screens that the tests reach, set ARCFIRE_SCREENSHOTS. */
#pragma once

#include "server/core/admin.h"
#include "tests/game/campaign_page.h"
#include "tests/support/test.h"

#include <string.h>

#define WIDE_NAME "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"
#define REPLAY "20260131-235959-0123456789abcdef0123456789abcdef"
#define assert_screen(name) assert_text(page->screen, "screen", name)
#define assert_holds(line, path, words) assert_non_null(strstr(text_at(line, path), words))

enum { TODAY = 20000, SHAPES_TRIED = 4 };

extern const DeviceShape desktop;
extern const DeviceShape *const tried[SHAPES_TRIED];

/* The page that was opened last, which the functions below act on. */
extern FakePage *page;

/* What the stand-in was asked for. */
extern BoardName asked;
extern ModeratorOrder last_order;
extern int orders;

/* What it answers with. */
extern BoardStatus board_status;
extern bool has_replays;

void open_page(const DeviceShape *shape, ServerDesc server, const char *name);

/* It goes on to the list of rooms. */
void open_page_with_a_map(const DeviceShape *shape);

void press(const char *item);

/* Turns the pages until the item shows, and presses it. */
void choose(const char *item);

void open_the_list(void);
void open_the_menu(void);

Guest *add_friend(const char *name);
void put_page_on(AccessKind kind, AccessEntry entry);
void call_vote(Guest *caller, const Guest *target);
