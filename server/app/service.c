#include "server/app/service.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/agones/agones.h"
#include "server/app/banner.h"
#include "server/app/host/listen_error.h"
#include "server/app/http/routes.h"
#include "server/app/loop.h"
#include "server/app/moderation/in_game.h"
#include "server/app/records/game_hooks.h"
#include "server/app/records/replay_store.h"
#include "server/data/identity.h"
#include "server/data/runtime_file.h"

#include <errno.h>
#include <string.h>

/* Each function here opens one layer, runs the next inside it, and closes it. */
typedef struct Service {
    Config *config;
    DataFolder folder;
    Moderation moderation;
    ServerHost host;
    EventLoop loop;
    Recorder recorder;
    Boards boards;
    ReplayStore replays;
    WebPort web;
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
    return EXIT_OK;
}

static ExitCode run_with_http(Service *service, Problem *problem)
{
    Config *config = service->config;
    RuntimeFile *runtime = &service->runtime;
    *runtime =
        (RuntimeFile){.game = udp_server_address(service->host.udp), .http = config->http_address};
    if (!config->http_port)
        return run_announced(service, problem);

    uint8_t random[KEY_BYTES];
    secure_random(random, sizeof random);
    key_to_text(random, runtime->local_token);
    if (config->admin_token[0])
        memcpy(runtime->admin_token, runtime->local_token, sizeof runtime->admin_token);
    service->routes = (RouteContext){
        .config = config,
        .main_thread = &service->loop.main_thread,
        .folder = &service->folder,
        .moderation = &service->moderation,
        .boards = &service->boards,
        .replays = &service->replays,
        .local_token = runtime->local_token,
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
    ExitCode code = web_port_open(&service->web, &service->host, &service->boards, problem);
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

/* Every round has ended by the time that the loop returns, so closing the recorder saves the last.
 */
static ExitCode run_with_hooks(Service *service, Problem *problem)
{
    MainThread *main_thread = service->moderation.main_thread = &service->loop.main_thread;
    recorder_open(&service->recorder, &service->folder, main_thread,
                  service->config->keep_rounds_days);
    boards_open(&service->boards, &service->recorder, service->config);
    replay_store_open(&service->replays, &service->folder, service->config->keep_replays_mb);
    JobQueue *orders = in_game_queue_create(&service->moderation);
    ServerHooks hooks = {.moderation = orders,
                         .moderate = in_game_take_order,
                         .replays = replay_store_hooks(&service->replays)};
    game_hooks_add_records(&hooks, &service->boards);
    server_set_hooks(service->host.server, &hooks);

    ExitCode code = run_with_web(service, problem);
    server_set_hooks(service->host.server, &(ServerHooks){0});
    job_queue_destroy(orders);
    replay_store_close(&service->replays);
    boards_close(&service->boards);
    recorder_close(&service->recorder);
    if (code == EXIT_OK)
        log_event(LOG_INFO, &(LogFields){.event = "stop"}, "stopped");
    return code;
}

static ExitCode run_with_host(Service *service, Problem *problem)
{
    ExitCode code = server_host_open(&service->host, service->config, problem);
    if (code != EXIT_OK)
        return code;
    moderation_install(&service->moderation, service->host.server);
    code = EXIT_FAILED;
    if (loop_open(&service->loop, &service->host, problem)) {
        code = run_with_hooks(service, problem);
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
        moderation_open(&service.moderation, &service.folder, (size_t)config->capacity, problem)) {
        code = run_with_host(&service, problem);
        moderation_close(&service.moderation);
    }
    data_folder_close(&service.folder);
    return code;
}

bool service_check(const Config *config, Problem *problem)
{
    DataFolder folder = {config->data_dir, -1};
    KeyPair identity;
    AccessFile files[ACCESS_KINDS];
    if (!config->data_dir[0])
        return true;
    if (!data_folder_check(folder.path, problem) || !identity_read(&folder, &identity, problem) ||
        !access_files_load(files, &folder, problem))
        return false;
    access_files_destroy(files);
    return true;
}
