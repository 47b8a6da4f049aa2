#include "server/data/runtime_file.h"

#include "common/base/files/atomic_file.h"
#include "common/base/text.h"

#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "running.json"

enum { VERSION = 1 };

static json_t *address_to_json(Address address)
{
    char ip[ADDRESS_TEXT_SIZE];
    ip_format(ip_reachable(address.ip), ip);
    return json_pack("{ss si}", "ip", ip, "port", address.port);
}

static bool address_from_json(json_t *json, Address *address)
{
    const char *ip;
    int port;
    if (json_unpack(json, "{ss si}", "ip", &ip, "port", &port) != 0)
        return false;
    address->port = (uint16_t)port;
    /* The server listens only on IPv4, and arcfire-ctl can send a query to nothing else. */
    return ip_parse(ip, &address->ip) && ip_is_v4(address->ip);
}

bool runtime_file_write(const DataFolder *folder, const RuntimeFile *runtime, Problem *problem)
{
    json_t *json =
        json_pack("{si so so ss ss}", "version", VERSION, "game", address_to_json(runtime->game),
                  "http", address_to_json(runtime->http), "admin_token", runtime->admin_token,
                  "local_token", runtime->local_token);
    bool written = data_folder_write(folder, FILE_NAME, json, problem);
    json_decref(json);
    return written;
}

/* True of the file as the server makes it, and not once someone has linked it or shared it. */
static bool is_as_made(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && facts.st_mode == (S_IFREG | S_IRUSR | S_IWUSR) &&
           facts.st_nlink == 1 && facts.st_uid == geteuid();
}

static void print_nothing(FILE *out, const void *context)
{
    (void)out;
    (void)context;
}

void runtime_file_remove(const DataFolder *folder)
{
    FilePath path = data_folder_path_of(folder, FILE_NAME);
    if (!folder->path[0] || access(path.text, F_OK) != 0)
        return;
    if (!is_as_made(path.text) || unlink(path.text) != 0)
        atomic_file_write(path.text, print_nothing, NULL);
}

static bool was_emptied(const DataFolder *folder)
{
    struct stat facts;
    return stat(data_folder_path_of(folder, FILE_NAME).text, &facts) == 0 && facts.st_size == 0;
}

bool runtime_file_read(const char *folder_path, RuntimeFile *runtime, bool *found, Problem *problem)
{
    DataFolder folder = {.path = folder_path};
    json_t *json = NULL;
    if (!was_emptied(&folder) && !data_folder_read(&folder, FILE_NAME, VERSION, &json, problem))
        return false;
    *found = json != NULL;
    const char *token = json_string_value(json_object_get(json, "admin_token"));
    text_copy(runtime->admin_token, sizeof runtime->admin_token, token ? token : "");
    token = json_string_value(json_object_get(json, "local_token"));
    text_copy(runtime->local_token, sizeof runtime->local_token,
              token ? token : runtime->admin_token);
    bool valid = !json || (address_from_json(json_object_get(json, "game"), &runtime->game) &&
                           address_from_json(json_object_get(json, "http"), &runtime->http));
    json_decref(json);
    return valid || problem_set(problem, "%s is damaged: restart the server to write it afresh",
                                data_folder_path_of(&folder, FILE_NAME).text);
}
