/* The functions through which the C code and the page around it call each other. bridge.js defines
 * the page_ ones, by converting their arguments for the modules in client/page/src. The page calls
 * the web_ ones, which client/page/CMakeLists.txt exports. All text is UTF-8, and text that does
 * not fit is cut between two characters. */
#pragma once

#include "common/base/base.h"

/* The link that opened the page. A parameter that it lacks gives false and leaves `value` alone. */
bool page_link_parameter(const char *name, char *value, size_t size);
void page_link_host(char *host, size_t size);
uint16_t page_link_port(void);
void page_link_address(char *url, size_t size); /* with no query */
void page_link_encode(const char *text, char *encoded, size_t size);
void page_link_open(const char *url); /* any link, in a new tab */

bool page_clipboard_copy(const char *text);

/* Storage may be blocked or damaged. Nothing is then found, and writing does nothing. */
bool page_preference_read(const char *key, char *value, size_t size);
void page_preference_write(const char *key, const char *value);
void page_identity_read(char *secret_key, size_t size); /* empty if there is none */
void page_identity_write(const char *secret_key);
int page_bests_read(char *text, size_t size); /* gives the whole length, or -1 if there is none */
bool page_bests_write(const char *text);
bool page_place_read(void *place, size_t size);
void page_place_write(const void *place, size_t size); /* NULL forgets it */

/* One WebSocket, to the server that the page came from. */
enum { SOCKET_NOTHING = -1, SOCKET_OPENED = -2, SOCKET_LOST = -3 };
void page_socket_dial(void);
void page_socket_close(void);
void page_socket_send(int channel, const uint8_t *bytes, size_t size);
/* Gives a SOCKET_ value, or the size of the next message, of which it copies what fits. */
int page_socket_take(uint8_t *message, size_t size);

/* One replay at a time, of which no more than `most` bytes are read. */
enum { PAGE_REPLAY_PENDING = -1, PAGE_REPLAY_FAILED = -2 };
void page_replay_fetch(const char *name, size_t most);
void page_replay_read_dropped(size_t most);
/* Gives the number of bytes, or a PAGE_REPLAY_ value. */
int page_replay_poll(char *failure, size_t size);
void page_replay_copy(uint8_t *bytes);
void page_replay_cancel(void);

/* One recording at a time. Saving it starts a download, and gives the file's name. */
void page_recording_begin(void);
void page_recording_add(const uint8_t *bytes, size_t size);
void page_recording_save(char *name, size_t size);

/* In display pixels. bridge.js writes the fields by their position. */
typedef struct TextExtent {
    int32_t width, height, baseline, advance;
} TextExtent;
void page_text_measure(const char *text, int size, TextExtent *extent);
/* Fills ARGB8888 pixels of the measured width and height, with no gap between rows. */
void page_text_draw(const char *text, int size, void *pixels);

void page_typing_start(bool password, bool chat);
void page_typing_stop(void);
void page_typing_place(int x, int y, int width, int height, int caret_x);
int page_typing_covered_height(void);

bool page_full_screen_is_available(void);
bool page_full_screen_is_on(void);
void page_full_screen_request(bool full_screen);

void page_gamepad_vibrate(double strong, double weak, int duration_ms);

void page_pointer_want_lock(bool wanted);
bool page_pointer_is_locked(void);
bool page_pointer_take_escape(void); /* the browser has used that key to end the lock */

bool page_is_touch_device(void);
bool page_is_hidden(void);
void page_trace(const char *line);

/* Runs one frame, and says whether another is wanted. */
bool web_frame(void);

/* What was typed into the page's own text element. */
void web_typed_text(const char *text);
void web_typed_composition(const char *text);
void web_typed_backspace(void);
void web_typed_enter(void);

/* A file was dropped on the page, and page_replay_read_dropped can read it. */
void web_dropped_file(const char *name);

/* Drops the sounds that were started while the browser let none play. */
void web_drop_sounds(void);
