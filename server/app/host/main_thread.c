#include "server/app/host/main_thread.h"

#define PATIENCE SECOND

int main_thread_open(MainThread *main_thread, uv_loop_t *loop, uv_async_cb on_wake)
{
    *main_thread = (MainThread){0};
    ASSERT(uv_mutex_init(&main_thread->turn) == 0 && uv_mutex_init(&main_thread->lock) == 0 &&
           uv_cond_init(&main_thread->done) == 0);
    return uv_async_init(loop, &main_thread->wake, on_wake);
}

void main_thread_serve(MainThread *main_thread, ServerHost *host)
{
    uv_mutex_lock(&main_thread->lock);
    if (main_thread->waiting)
        main_thread->waiting(host, main_thread->context);
    main_thread->waiting = NULL;
    uv_cond_signal(&main_thread->done);
    uv_mutex_unlock(&main_thread->lock);
}

void main_thread_close(MainThread *main_thread)
{
    uv_mutex_lock(&main_thread->lock);
    main_thread->closed = true;
    uv_cond_signal(&main_thread->done);
    uv_mutex_unlock(&main_thread->lock);
}

bool main_thread_call(MainThread *main_thread, MainThreadCall *call, void *context)
{
    uv_mutex_lock(&main_thread->turn);
    uv_mutex_lock(&main_thread->lock);
    main_thread->waiting = call;
    main_thread->context = context;
    bool open = !main_thread->closed;
    uv_mutex_unlock(&main_thread->lock);
    /* This is sent outside the lock, which the loop would otherwise wake up only to wait for. */
    if (open)
        uv_async_send(&main_thread->wake);

    uv_mutex_lock(&main_thread->lock);
    int timed_out = 0;
    while (main_thread->waiting && !main_thread->closed && !timed_out)
        timed_out = uv_cond_timedwait(&main_thread->done, &main_thread->lock, PATIENCE * 1000);
    bool run = !main_thread->waiting;
    main_thread->waiting = NULL;
    uv_mutex_unlock(&main_thread->lock);
    uv_mutex_unlock(&main_thread->turn);
    return run;
}
