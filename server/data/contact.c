#include "server/data/contact.h"

#include "common/base/text.h"

#include <netinet/in.h>
#include <unistd.h>

#define FILE_NAME "running.json"

enum { VERSION = 1 };

static json_t *address_to_json(Address address)
{
    char ip[ADDRESS_TEXT_SIZE];
    ip_format(address.ip == INADDR_ANY ? INADDR_LOOPBACK : address.ip, ip);
    return json_pack("{ss si}", "ip", ip, "port", address.port);
}

static bool address_from_json(json_t *json, Address *address)
{
    const char *ip;
    int port;
    if (json_unpack(json, "{ss si}", "ip", &ip, "port", &port) != 0)
        return false;
    address->port = (uint16_t)port;
    return ip_parse(ip, &address->ip);
}

bool contact_write(const Folder *folder, const Contact *contact, Problem *problem)
{
    json_t *json =
        json_pack("{si so so ss}", "version", VERSION, "game", address_to_json(contact->game),
                  "http", address_to_json(contact->http), "admin_token", contact->admin_token);
    bool written = folder_write(folder, FILE_NAME, json, problem);
    json_decref(json);
    return written;
}

void contact_remove(const Folder *folder)
{
    if (folder->path[0])
        unlink(folder_path_of(folder, FILE_NAME).text);
}

bool contact_read(const char *folder_path, Contact *contact, bool *found, Problem *problem)
{
    Folder folder = {.path = folder_path};
    json_t *json;
    if (!folder_read(&folder, FILE_NAME, VERSION, &json, problem))
        return false;
    *found = json != NULL;
    const char *token = json_string_value(json_object_get(json, "admin_token"));
    text_copy(contact->admin_token, sizeof contact->admin_token, token ? token : "");
    bool valid = !json || (address_from_json(json_object_get(json, "game"), &contact->game) &&
                           address_from_json(json_object_get(json, "http"), &contact->http));
    json_decref(json);
    return valid || problem_set(problem, "%s is damaged: restart the server to write it afresh",
                                folder_path_of(&folder, FILE_NAME).text);
}
