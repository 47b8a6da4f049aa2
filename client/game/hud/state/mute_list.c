#include "client/game/hud/state/mute_list.h"

#include "common/base/text.h"

#include <string.h>

static size_t index_of(const MuteList *list, const char *name)
{
    size_t index = 0;
    while (index < list->count && !text_names_match(list->names[index], name))
        index++;
    return index;
}

bool mute_list_contains(const MuteList *list, const char *name)
{
    return index_of(list, name) < list->count;
}

static void remove_at(MuteList *list, size_t index)
{
    list->count--;
    memmove(list->names + index, list->names + index + 1, (list->count - index) * NAME_SIZE);
}

void mute_list_set(MuteList *list, const char *name, bool muted)
{
    if (mute_list_contains(list, name))
        remove_at(list, index_of(list, name));
    if (!muted)
        return;
    if (list->count == MUTE_LIST_SIZE)
        remove_at(list, 0);
    text_copy(list->names[list->count++], NAME_SIZE, name);
}
