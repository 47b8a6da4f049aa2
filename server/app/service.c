#include "server/app/service.h"

#include "common/base/log.h"
#include "server/app/agones.h"
#include "server/app/banner.h"
#include "server/app/listen_error.h"
#include "server/app/loop.h"
#include "server/app/web.h"
#include "server/data/contact.h"
#include "server/data/identity.h"

#include <errno.h>

/* Each function here opens one layer, runs the next inside it, and closes it. */
typedef struct Service {
    Config *config;
    Folder folder;
    BanList bans;
    Station station;
    Loop loop;
    Contact contact;
    Web web;
} Service;

static ExitCode run_announced(Service *service, Problem *problem)
{
    if (!contact_write(&service->folder, &service->contact, problem))
        return EXIT_FAILED;
    banner_log(&service->station);
    Agones *agones = agones_start(service->config, &service->loop.errands);
    loop_run(&service->loop);
    agones_stop(agones);
    contact_remove(&service->folder);
    log_write(LOG_INFO, "stopped");
    return EXIT_OK;
}

static ExitCode run_with_http(Service *service, Problem *problem)
{
    const Config *config = service->config;
    service->contact = (Contact){host_address(service->station.host), config->http_address, ""};
    if (!config->http_port)
        return run_announced(service, problem);

    uint8_t random[KEY_BYTES];
    secure_random(random, sizeof random);
    if (config->admin_token[0])
        key_to_text(random, service->contact.admin_token);
    service->web = (Web){
        .config = config,
        .errands = &service->loop.errands,
        .bans = &service->bans,
        .local_token = service->contact.admin_token,
    };
    secure_random(&service->web.guesses.salt, sizeof service->web.guesses.salt);
    HttpListener *listener = http_listen(config->http_address, web_handle, &service->web);
    if (!listener)
        return listen_error_explain(PORT_HTTP, config->http_address, errno, problem);
    ExitCode code = run_announced(service, problem);
    http_listener_destroy(listener);
    return code;
}

static ExitCode run_with_station(Service *service, Problem *problem)
{
    ExitCode code = station_open(&service->station, service->config, problem);
    if (code != EXIT_OK)
        return code;
    for (size_t i = 0; i < json_array_size(ban_list_entries(&service->bans)); i++)
        control_ban(service->station.server, ban_list_ip(&service->bans, i), NULL, 0);

    code = EXIT_FAILED;
    if (loop_open(&service->loop, &service->station, problem)) {
        code = run_with_http(service, problem);
        loop_close(&service->loop);
    }
    station_close(&service->station);
    return code;
}

ExitCode service_run(Config *config, Problem *problem)
{
    Service service = {.config = config};
    if (!folder_open(&service.folder, config->data_dir, problem))
        return EXIT_FAILED;
    ExitCode code = EXIT_FAILED;
    if (identity_load(&service.folder, &config->server.identity, problem) &&
        ban_list_load(&service.bans, &service.folder, problem)) {
        code = run_with_station(&service, problem);
        ban_list_destroy(&service.bans);
    }
    folder_close(&service.folder);
    return code;
}
