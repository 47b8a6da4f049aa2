#include "client/game/screens/invite_link.h"

#include "client/game/platform/links.h"
#include "common/base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { ENCODED_ROOM_SIZE = 3 * (NAME_SIZE - 1) + 1 };

_Static_assert(INVITE_URL_SIZE + sizeof "/?room=" + ENCODED_ROOM_SIZE <= INVITE_LINK_SIZE,
               "no link is cut short");

/* A public URL is whatever a server chose to send, so one that is not a plain link is passed over.
 */
static bool start_with_url(InviteLink *link, const char *url)
{
    bool secure = strncasecmp(url, "https://", strlen("https://")) == 0;
    if (!secure && strncasecmp(url, "http://", strlen("http://")) != 0)
        return false;
    for (const char *at = url; *at; at++)
        if (*at <= ' ' || *at > '~' || *at == '?' || *at == '#')
            return false;
    const char *authority = strstr(url, "://") + strlen("://");
    int length = (int)strcspn(authority, "/");
    char address[INVITE_URL_SIZE];
    snprintf(address, sizeof address, "%.*s", length, authority);
    Endpoint endpoint;
    Problem ignored;
    if (!endpoint_parse_server(address, secure ? 443 : 80, &endpoint, &ignored))
        return false;
    snprintf(link->text, sizeof link->text, "%s%s", url, authority[length] ? "" : "/");
    link->reach = reach_of_host(endpoint.host);
    link->tcp_port = endpoint.port;
    return true;
}

static void start_with_server(InviteLink *link, const InviteBase *base)
{
    Endpoint server = base->server;
    if (server.scheme != SCHEME_WEBSOCKET) {
        link->udp_port = server.port;
        link->desktop_only = base->web_port == 0;
        server.port = link->desktop_only ? server.port : base->web_port;
    }
    link->tcp_port = link->desktop_only ? 0 : server.port;
    link->reach = reach_of_host(server.host);
    char authority[ENDPOINT_TEXT_SIZE];
    endpoint_format_authority(&server, authority);
    snprintf(link->text, sizeof link->text, "%s://%s%s", link->desktop_only ? "udp" : "http",
             authority, server.path[0] ? server.path : "/");
}

static void add_room(InviteLink *link, const char *room)
{
    char name[NAME_SIZE], encoded[ENCODED_ROOM_SIZE];
    text_copy(name, sizeof name, room);
    link_encode(name, encoded, sizeof encoded);
    /* Chat programs take a final full stop for the end of the sentence, and not of the link. */
    size_t length = strlen(encoded), used = strlen(link->text);
    bool ends_with_stop = encoded[length - 1] == '.';
    snprintf(link->text + used, sizeof link->text - used, "?room=%.*s%s",
             (int)length - ends_with_stop, encoded, ends_with_stop ? "%2E" : "");
}

InviteLink invite_link_build(const InviteBase *base, const char *room)
{
    InviteLink link = {0};
    char page[INVITE_URL_SIZE];
    link_own_page(page, sizeof page);
    if (!start_with_url(&link, base->url) && !start_with_url(&link, page))
        start_with_server(&link, base);
    if (room[0])
        add_room(&link, room);
    return link;
}

InviteLink invite_link_to_replay(const InviteBase *base, const char *replay)
{
    InviteLink link = invite_link_build(base, "");
    size_t used = strlen(link.text);
    snprintf(link.text + used, sizeof link.text - used, "?replay=%s", replay);
    return link;
}
