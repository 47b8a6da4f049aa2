#include "server/app/web/link.h"

#include "common/base/log.h"
#include "common/net/local_network.h"
#include "server/app/web/page.h"

#include <unistd.h>

/* Docker and Podman leave these files. A container's own address is of no use to anybody. */
static bool is_in_container(void)
{
    return access("/.dockerenv", F_OK) == 0 || access("/run/.containerenv", F_OK) == 0;
}

static void log_guessed_link(Address address)
{
    if (ip_is_any(address.ip) && is_in_container()) {
        log_write(LOG_INFO,
                  "link to share: http://localhost:%u/ with this machine's address in place of "
                  "localhost, which a container cannot see; web_url sets the link",
                  address.port);
        return;
    }
    if (ip_is_any(address.ip))
        address.ip = local_network_ip();
    char text[ADDRESS_TEXT_SIZE];
    address_format(address, text);
    log_write(
        LOG_INFO, "link to share: http://%s/ (%s; web_url sets the link)", text,
        ip_is_loopback(address.ip)
            ? "only this machine can open it"
            : "behind a router, friends elsewhere need its public address and a forwarded port");
}

void link_log(const WebPort *port, const WebConfig *config)
{
    if (!port->site)
        return;
    for (size_t i = 0; i < port->address_count; i++) {
        char text[ADDRESS_TEXT_SIZE];
        address_format(port->addresses[i], text);
        log_write(LOG_INFO,
                  "listening on TCP %s for the page and WebSocket (publish or open %u/tcp)", text,
                  port->addresses[i].port);
    }
    if (!page_is_built)
        log_write(LOG_WARNING, "this server was built without the page, so browsers cannot play: "
                               "build it with `scripts/build --web`");
    if (config->url[0])
        log_write(LOG_INFO, "link to share: %s", config->url);
    else
        log_guessed_link(port->addresses[0]);
}
