#include "client/game/platform/links.h"

#include "common/base/text.h"
#include "common/net/join_link.h"

#include <SDL.h>
#include <string.h>

bool link_read(const char *text, JoinRequest *request, Problem *problem)
{
    JoinLink link;
    if (!join_link_parse(text, DEFAULT_PORT, &link, problem))
        return false;
    const char *fault = link.room[0] ? text_name_fault(link.room) : NULL;
    if (fault || strlen(link.room) >= NAME_SIZE)
        return problem_set(problem, "the room's name in this link %s: ask for the link again",
                           fault ? fault : "is too long");
    fault = link.name[0] ? text_name_fault(link.name) : NULL;
    if (fault || strlen(link.name) >= NAME_SIZE)
        return problem_set(problem, "the player's name in this link %s: leave out its name=",
                           fault ? fault : "is too long");
    request->server = link.server;
    request->room_is_from_link = link.has_room;
    if (link.has_room)
        text_copy(request->room, sizeof request->room, link.room);
    if (link.name[0])
        text_copy(request->name, sizeof request->name, link.name);
    return true;
}

void link_encode(const char *text, char *encoded, size_t size)
{
    join_link_encode(text, encoded, size);
}

void link_own_page(char *url, size_t size)
{
    text_copy(url, size, "");
}

bool link_open(const char *url)
{
    return SDL_OpenURL(url) == 0;
}
