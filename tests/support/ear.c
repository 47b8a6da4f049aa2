#include "tests/support/ear.h"

#include <string.h>

static void on_event(void *context, const Event *event)
{
    Ear *ear = context;
    if (event->type == EVENT_LINE)
        ear->lines[ear->counts[EVENT_LINE] % EAR_LINES] = *event->line;
    ear->counts[event->type]++;
    ear->last[event->type] = *event;
}

Listener ear_listener(Ear *ear)
{
    return (Listener){ear, on_event};
}

int ear_lines(const Ear *ear, LineKind kind, const char *text)
{
    int count = 0;
    for (uint32_t i = 0; i < MIN(ear->counts[EVENT_LINE], EAR_LINES); i++)
        count += ear->lines[i].kind == kind && strstr(ear->lines[i].text, text);
    return count;
}
