#include "server/app/service.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/agones/agones.h"
#include "server/app/banner.h"
#include "server/app/host/listen_error.h"
#include "server/app/http/routes.h"
#include "server/app/loop.h"
#include "server/data/identity.h"
#include "server/data/runtime_file.h"

#include <errno.h>

/* Each function here opens one layer, runs the next inside it, and closes it. */
typedef struct Service {
    Config *config;
    DataFolder folder;
    BanList bans;
    ServerHost host;
    WebPort web;
    EventLoop loop;
    RuntimeFile runtime;
    RouteContext routes;
} Service;

static ExitCode run_announced(Service *service, Problem *problem)
{
    if (!runtime_file_write(&service->folder, &service->runtime, problem))
        return EXIT_FAILED;
    banner_log(&service->host, &service->web);
    Agones *agones = agones_start(service->config, &service->loop.main_thread);
    loop_run(&service->loop);
    agones_stop(agones);
    runtime_file_remove(&service->folder);
    log_write(LOG_INFO, "stopped");
    return EXIT_OK;
}

static ExitCode run_with_http(Service *service, Problem *problem)
{
    const Config *config = service->config;
    service->runtime =
        (RuntimeFile){udp_server_address(service->host.udp), config->http_address, ""};
    if (!config->http_port)
        return run_announced(service, problem);

    uint8_t random[KEY_BYTES];
    secure_random(random, sizeof random);
    if (config->admin_token[0])
        key_to_text(random, service->runtime.admin_token);
    service->routes = (RouteContext){
        .config = config,
        .main_thread = &service->loop.main_thread,
        .bans = &service->bans,
        .local_token = service->runtime.admin_token,
    };
    secure_random(&service->routes.guesses.salt, sizeof service->routes.guesses.salt);
    HttpListener *listener = http_listen(config->http_address, routes_handle, &service->routes);
    if (!listener)
        return listen_error_explain(PORT_HTTP, config->http_address, errno, problem);
    ExitCode code = run_announced(service, problem);
    http_listener_destroy(listener);
    return code;
}

static ExitCode run_with_web(Service *service, Problem *problem)
{
    ExitCode code = web_port_open(&service->web, &service->host, problem);
    if (code == EXIT_OK) {
        WebAddress web = {.port = service->web.site ? service->web.addresses[0].port : 0};
        if (web.port)
            text_copy(web.url, sizeof web.url, service->config->web.url);
        server_set_web_address(service->host.server, &web);
        code = run_with_http(service, problem);
    }
    web_port_close(&service->web);
    return code;
}

static ExitCode run_with_host(Service *service, Problem *problem)
{
    ExitCode code = server_host_open(&service->host, service->config, problem);
    if (code != EXIT_OK)
        return code;
    for (size_t i = 0; i < json_array_size(ban_list_entries(&service->bans)); i++)
        admin_ban(service->host.server, ban_list_ip(&service->bans, i), NULL, 0);

    code = EXIT_FAILED;
    if (loop_open(&service->loop, &service->host, problem)) {
        code = run_with_web(service, problem);
        loop_close(&service->loop);
    }
    server_host_close(&service->host);
    return code;
}

ExitCode service_run(Config *config, Problem *problem)
{
    Service service = {.config = config};
    if (!data_folder_open(&service.folder, config->data_dir, problem))
        return EXIT_FAILED;
    ExitCode code = EXIT_FAILED;
    if (identity_load(&service.folder, &config->server.identity, problem) &&
        ban_list_load(&service.bans, &service.folder, problem)) {
        code = run_with_host(&service, problem);
        ban_list_destroy(&service.bans);
    }
    data_folder_close(&service.folder);
    return code;
}
