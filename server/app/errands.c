#include "server/app/errands.h"

#define PATIENCE SECOND

int errands_open(Errands *errands, uv_loop_t *loop, uv_async_cb on_bell)
{
    *errands = (Errands){0};
    ASSERT(uv_mutex_init(&errands->turn) == 0 && uv_mutex_init(&errands->lock) == 0 &&
           uv_cond_init(&errands->done) == 0);
    return uv_async_init(loop, &errands->bell, on_bell);
}

void errands_serve(Errands *errands, Station *station)
{
    uv_mutex_lock(&errands->lock);
    if (errands->waiting)
        errands->waiting(station, errands->context);
    errands->waiting = NULL;
    uv_cond_signal(&errands->done);
    uv_mutex_unlock(&errands->lock);
}

void errands_close(Errands *errands)
{
    uv_mutex_lock(&errands->lock);
    errands->closed = true;
    uv_cond_signal(&errands->done);
    uv_mutex_unlock(&errands->lock);
}

bool errands_send(Errands *errands, Errand *errand, void *context)
{
    uv_mutex_lock(&errands->turn);
    uv_mutex_lock(&errands->lock);
    errands->waiting = errand;
    errands->context = context;
    bool open = !errands->closed;
    uv_mutex_unlock(&errands->lock);
    /* Rung outside the lock, which the loop would otherwise wake up only to wait for. */
    if (open)
        uv_async_send(&errands->bell);

    uv_mutex_lock(&errands->lock);
    int timed_out = 0;
    while (errands->waiting && !errands->closed && !timed_out)
        timed_out = uv_cond_timedwait(&errands->done, &errands->lock, PATIENCE * 1000);
    bool run = !errands->waiting;
    errands->waiting = NULL;
    uv_mutex_unlock(&errands->lock);
    uv_mutex_unlock(&errands->turn);
    return run;
}
