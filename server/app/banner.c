#include "server/app/banner.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/app/web/link.h"

#include <string.h>

enum {
    /* What one player's datagrams take up in the kernel between two reads, with some to spare. */
    BUFFER_BYTES_PER_PLAYER = 512,
    KIB = 1024,
    SOUND_TOKEN_LENGTH = 16,
};

static void log_receive_buffer(const UdpServer *udp, int32_t max_players)
{
    size_t granted = udp_server_receive_buffer_bytes(udp);
    if (granted >= (size_t)max_players * BUFFER_BYTES_PER_PLAYER)
        log_write(LOG_INFO, "receive buffer %zu KiB", granted / KIB);
    else
        log_write(LOG_WARNING,
                  "receive buffer %zu KiB, so input may be lost with %d players: raise it with "
                  "`sysctl -w net.core.rmem_max=%d`",
                  granted / KIB, max_players, UDP_SERVER_WANTED_BUFFER_BYTES);
}

static void log_http(const Config *config)
{
    char address[ADDRESS_TEXT_SIZE];
    address_format(config->http_address, address);
    size_t token_length = strlen(config->admin_token);
    if (config->http_port)
        log_write(LOG_INFO, "status and metrics on http://%s; the admin API is %s", address,
                  token_length ? "on" : "off");
    else if (token_length)
        log_write(LOG_WARNING, "admin_token has no effect, because http_port is 0");
    if (token_length && token_length < SOUND_TOKEN_LENGTH)
        log_write(LOG_WARNING, "admin_token is short enough to guess: make a longer one with "
                               "`openssl rand -hex 16`");
}

void banner_log(const ServerHost *host, const WebPort *web)
{
    const Config *config = host->config;
    log_write(LOG_INFO, CONFIG_PROGRAM " " ARCFIRE_VERSION ", protocol %d", PROTOCOL_NEWEST);
    options_log(&config->options);

    char key[KEY_TEXT_SIZE], address[ADDRESS_TEXT_SIZE];
    key_to_text(config->server.identity.public_key, key);
    log_write(LOG_INFO, "public key %s%s", key,
              config->data_dir[0] ? "" : " (for this run only, as there is no data_dir)");
    log_receive_buffer(host->udp, config->server.max_players);
    int sockets[UDP_SERVER_MAX_SOCKETS];
    if (config->batching && udp_server_sockets(host->udp, sockets) == 1)
        log_write(LOG_INFO, "this system cannot batch datagrams, so each player costs more CPU");
    if (!udp_server_answers_as_dialled(host->udp))
        log_write(LOG_WARNING,
                  "this system cannot answer from the address that a player dialled, so "
                  "only its main address may work: choose another with --bind");
    for (size_t i = 0; config->room_types[0] && i < config->server.other_type_count; i++) {
        const RoomConfig *type = &config->other_types[i];
        log_write(LOG_INFO, "room type %s: %s for %d%s%s", text_quote(type->name).text,
                  type->key.preset, type->size, type->password[0] ? ", with a password" : "",
                  type->always_open ? ", always open" : "");
    }
    log_http(config);
    link_log(web, &config->web);

    /* Last, because scripts take this line to mean that the server is ready. */
    Address game = udp_server_address(host->udp);
    address_format(game, address);
    log_event(LOG_INFO, &(LogFields){.event = "start"},
              "listening on UDP %s (publish or open %u/udp)", address, game.port);
}
