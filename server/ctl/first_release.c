#include "server/ctl/first_release.h"

#include "common/http/status.h"

#include <stdlib.h>
#include <string.h>

static bool misses_a_field(HttpAnswer answer)
{
    const char *error = json_string_value(json_object_get(answer.body, "error"));
    return answer.status == STATUS_BAD_REQUEST && error &&
           (strstr(error, "Object item not found") || strstr(error, "left unpacked: target"));
}

json_t *first_release_fields(const char *command, const json_t *fields, HttpAnswer answer)
{
    const char *target = json_string_value(json_object_get(fields, "target"));
    if (!target || !misses_a_field(answer) || json_object_get(fields, "seconds") ||
        json_object_get(fields, "by"))
        return NULL;
    json_t *older = json_deep_copy(fields);
    bool is_number = target[strspn(target, "0123456789")] == '\0';
    bool is_address = !is_number && target[strspn(target, "0123456789.")] == '\0';
    if (strcmp(command, "kick") != 0 && is_address)
        json_object_set_new(older, "address", json_string(target));
    else
        json_object_set_new(older, "player",
                            is_number ? json_integer(strtoll(target, NULL, 10))
                                      : json_string(target));
    json_object_del(older, "target");
    return older;
}

void first_release_complete(json_t *answer)
{
    json_t *banned = json_object_get(answer, "banned"),
           *unbanned = json_object_get(answer, "unbanned");
    if (banned)
        json_object_set_new(answer, "entry", json_pack("{sO}", "address", banned));
    if (unbanned)
        json_object_set_new(answer, "entries", json_pack("[{sO}]", "address", unbanned));
}
