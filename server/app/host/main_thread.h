/* Lets another thread run a short function on the main thread, where the game is. The caller waits
 * until the function has run between two rounds of work. The main thread never waits for a caller.
 */
#pragma once

#include "server/app/host/server_host.h"

#include <uv.h>

typedef void MainThreadCall(ServerHost *host, void *context);

/* It must not move while it is open. */
typedef struct MainThread {
    uv_async_t wake;
    uv_mutex_t turn; /* one sender at a time */
    uv_mutex_t lock;
    uv_cond_t done;
    MainThreadCall *waiting;
    void *context;
    bool closed;
} MainThread;

/* `on_wake` must call main_thread_serve. Gives libuv's error code. */
int main_thread_open(MainThread *main_thread, uv_loop_t *loop, uv_async_cb on_wake);
void main_thread_serve(MainThread *main_thread, ServerHost *host);

/* Turns senders away from now on, without making them wait. */
void main_thread_close(MainThread *main_thread);

/* False if the loop has stopped, or did not get to it within a second. It is then never run. */
bool main_thread_call(MainThread *main_thread, MainThreadCall *call, void *context);
