#include "common/net/client/link.h"

#include "common/net/enet/udp_client.h"

bool client_link_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem)
{
    return udp_client_open(desc, link, problem);
}
