#include "server/app/web/replay_site.h"

#include "common/base/clock.h"
#include "common/http/status.h"
#include "protocol/replay/format.h"
#include "protocol/replay_name.h"
#include "protocol/secure.h"
#include "server/data/replay_folder.h"

#include <fcntl.h>
#include <string.h>

/* A whole room behind one address can watch its round at once. */
#define ADDRESS_RATE ((Rate){2 * SECOND, 64})

void replay_site_init(ReplaySite *site, const DataFolder *folder)
{
    *site = (ReplaySite){.folder = folder};
    secure_random(&site->by_address.salt, sizeof site->by_address.salt);
}

HttpReply replay_site_handle(ReplaySite *site, const HttpRequest *request)
{
    if (strncmp(request->path, REPLAY_FOLDER "/", sizeof REPLAY_FOLDER) != 0)
        return (HttpReply){0};
    if (!bucket_take(address_bucket(&site->by_address, request->ip), ADDRESS_RATE, clock_now()))
        return http_reply_sentence(STATUS_TOO_MANY,
                                   "Replays are being asked for too often. Try again shortly.");
    const char *name = request->path + sizeof REPLAY_FOLDER;
    int file = site->folder->path[0] && replay_name_is_valid(name, REPLAY_SUFFIX)
                   ? open(replay_path(site->folder, name).text, O_RDONLY | O_CLOEXEC)
                   : -1;
    if (file < 0)
        return http_reply_sentence(
            STATUS_NOT_FOUND, "There is no such replay here. Old ones are removed to make space.");
    return (HttpReply){STATUS_OK, "application/octet-stream", .file = file};
}
