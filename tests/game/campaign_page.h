/* Brings a fake page to the scenes of the campaign. */
#pragma once

#include "tests/game/page_layout.h"

#define DESKTOP ((PixelSize){1280, 720})
#define assert_text(line, path, value) assert_string_equal(text_at(line, path), value)

/* Each wave gives way after a second, and the first fall of the team ends the run. */
ServerDesc hasty_campaign(int32_t start_wave);

/* It fires at the nearest enemy if `fights`, and otherwise does nothing at all. */
Guest *add_team_mate(FakePage *page, const char *name, bool fights);

/* Runs until a text in the frame's "campaign" has the value, for at most a minute. */
void run_until(FakePage *page, const char *key, const char *value);

/* The page's player is the first to have joined. */
PlayerId page_player(const FakePage *page);
void down_everyone(FakePage *page);

/* They give "" and 0 for what is missing. */
const char *text_at(json_t *line, const char *path);
int64_t whole_at(json_t *line, const char *path);

void page_mouse(FakePage *page, SDL_EventType type, Pixel at);
void page_click(FakePage *page, const char *item);
void page_press_button(FakePage *page, PadButton button);
