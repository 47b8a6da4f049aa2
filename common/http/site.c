#include "common/http/site.h"

#include "common/http/header_values.h"
#include "common/http/http_thread.h"
#include "common/http/query.h"
#include "common/http/upgrade.h"

#include <event2/buffer.h>
#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define REQUEST_TIME (10 * SECOND)
#define DOWNLOAD_TIME (180 * SECOND)
#define CONTENT_SECURITY_POLICY                                                       \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "    \
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; " \
    "frame-ancestors 'none'"

enum {
    CONNECTIONS_PER_ADDRESS = 256,
    IDLE_SECONDS = 30,
    /* A browser also sends the cookies of every other site on the same host name. */
    MAX_HEADER_BYTES = 16384,
    SWITCHING_PROTOCOLS = 101,
    UPGRADE_REQUIRED = 426,
};

struct Site {
    SiteDesc desc;
    HttpThread thread;
};

static const char *header(struct evhttp_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

static void add_header(struct evhttp_request *request, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
}

/* The body is not copied, so a slow reader costs no memory for it. It is NULL if it is in the
 * output already. */
static void reply(struct evhttp_request *request, int status, const char *type, const void *body,
                  size_t size, evbuffer_ref_cleanup_cb release)
{
    char length[24];
    snprintf(length, sizeof length, "%zu", size);
    add_header(request, "Content-Type", type);
    add_header(request, "Content-Length", length);
    add_header(request, "Content-Security-Policy", CONTENT_SECURITY_POLICY);
    add_header(request, "X-Content-Type-Options", "nosniff");
    add_header(request, "Referrer-Policy", "no-referrer");
    add_header(request, "Connection", "close");
    if (body && evhttp_request_get_command(request) != EVHTTP_REQ_HEAD &&
        status != HTTP_NOTMODIFIED)
        evbuffer_add_reference(evhttp_request_get_output_buffer(request), body, size, release,
                               NULL);
    else if (release)
        release(body, size, NULL);
    evhttp_send_reply(request, status, status == UPGRADE_REQUIRED ? "Upgrade Required" : NULL,
                      NULL);
}

static void reply_error(struct evhttp_request *request, int status, const char *sentence)
{
    add_header(request, "Cache-Control", "no-store");
    reply(request, status, "text/plain; charset=utf-8", sentence, strlen(sentence), NULL);
}

static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(extension, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static void serve_file(Site *site, struct evhttp_request *request, const SiteFile *file)
{
    char tag[96];
    snprintf(tag, sizeof tag, "W/\"%s\"", file->hash);
    bool is_index = strcmp(file->name, SITE_INDEX) == 0;
    bool gzip = file->gzipped && header_lists(header(request, "Accept-Encoding"), "gzip");
    add_header(request, "ETag", tag);
    add_header(request, "Cache-Control", is_index ? "no-cache" : "max-age=31536000, immutable");
    add_header(request, "Vary", "Accept-Encoding");
    if (gzip)
        add_header(request, "Content-Encoding", "gzip");
    connection_limiter_extend(&site->thread.limiter, evhttp_request_get_connection(request),
                              DOWNLOAD_TIME);
    reply(request, header_lists(header(request, "If-None-Match"), tag) ? HTTP_NOTMODIFIED : HTTP_OK,
          type_of(file->name), gzip ? file->gzipped : file->bytes,
          gzip ? file->gzipped_size : file->size, NULL);
}

/* The page names its files relative to itself, so its own address must end with a slash. */
static void redirect_into_prefix(const Site *site, struct evhttp_request *request)
{
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    char *location;
    ASSERT(asprintf(&location, "%s/%s%s", site->desc.prefix, query ? "?" : "", query ? query : "") >
           0);
    add_header(request, "Location", location);
    free(location);
    reply_error(request, HTTP_MOVETEMP, "The game's address ends with a slash.\n");
}

/* A proxy may add a header of its own after the client's, and the two are then one list. */
static Address client_of(const Site *site, struct evhttp_request *request)
{
    char list[MAX_HEADER_BYTES] = "";
    size_t length = 0;
    for (const struct evkeyval *entry = evhttp_request_get_input_headers(request)->tqh_first;
         entry && length < sizeof list; entry = entry->next.tqe_next)
        if (strcasecmp(entry->key, "X-Forwarded-For") == 0)
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length ? "," : "", entry->value);
    Address client = http_peer_of(request);
    client.ip = header_forwarded_client(list, client.ip, site->desc.trusted_proxies);
    return client;
}

static void free_text(const void *text, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    free((void *)text);
}

/* The file is mapped and not read, so a slow reader costs no memory for it either. */
static void serve_download(Site *site, struct evhttp_request *request, const HttpReply *page)
{
    struct stat status;
    struct evbuffer_file_segment *segment =
        fstat(page->file, &status) == 0
            ? evbuffer_file_segment_new(page->file, 0, status.st_size, EVBUF_FS_DISABLE_SENDFILE)
            : NULL;
    close(page->file);
    if (!segment) {
        reply_error(request, HTTP_SERVUNAVAIL, "That file cannot be read just now.\n");
        return;
    }
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add_file_segment(evhttp_request_get_output_buffer(request), segment, 0, -1);
    evbuffer_file_segment_free(segment);
    connection_limiter_extend(&site->thread.limiter, evhttp_request_get_connection(request),
                              DOWNLOAD_TIME);
    add_header(request, "Cache-Control", "no-store");
    reply(request, page->status, page->type, NULL, (size_t)status.st_size, NULL);
}

static bool serve_made_page(Site *site, struct evhttp_request *request, const char *name)
{
    json_t *query = query_to_json(evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request)));
    HttpReply page =
        site->desc.make_page(site->desc.page_context, &(HttpRequest){HTTP_GET, name, NULL, query,
                                                                     client_of(site, request).ip});
    json_decref(query);
    if (!page.status)
        return false;
    if (!page.text) {
        serve_download(site, request, &page);
        return true;
    }
    add_header(request, "Cache-Control", "no-store");
    reply(request, page.status, page.type, page.text, strlen(page.text), free_text);
    return true;
}

static void serve_path(Site *site, struct evhttp_request *request, const char *path)
{
    size_t prefix = strlen(site->desc.prefix);
    if (prefix > 0 && strcmp(path, site->desc.prefix) == 0) {
        redirect_into_prefix(site, request);
        return;
    }
    if (strncmp(path, site->desc.prefix, prefix) == 0 && path[prefix] == '/')
        path += prefix;
    const char *name = path + strspn(path, "/");
    for (size_t i = 0; i < site->desc.file_count; i++) {
        if (strcmp(site->desc.files[i].name, name[0] ? name : SITE_INDEX) == 0) {
            serve_file(site, request, &site->desc.files[i]);
            return;
        }
    }
    if (!site->desc.make_page || !serve_made_page(site, request, name))
        reply_error(request, HTTP_NOTFOUND, "There is no such page here. Check the link.\n");
}

static void on_upgrade_sent(struct evhttp_request *request, void *context)
{
    const Site *site = context;
    Address client = client_of(site, request);
    int socket = upgrade_take_socket(evhttp_request_get_connection(request));
    if (socket >= 0)
        site->desc.upgraded(site->desc.context, socket, client);
}

static void upgrade(Site *site, struct evhttp_request *request)
{
    const char *key = header(request, "Sec-WebSocket-Key");
    char accept[WEBSOCKET_ACCEPT_SIZE];
    if (evhttp_request_get_command(request) != EVHTTP_REQ_GET ||
        !header_lists(header(request, "Connection"), "Upgrade")) {
        reply_error(
            request, HTTP_BADREQUEST,
            "A WebSocket needs a GET with the header \"Connection: Upgrade\". If there is a "
            "proxy, have it pass that header on.\n");
    } else if (!header_lists(header(request, "Sec-WebSocket-Version"), WEBSOCKET_VERSION)) {
        add_header(request, "Sec-WebSocket-Version", WEBSOCKET_VERSION);
        reply_error(request, UPGRADE_REQUIRED, "Use version " WEBSOCKET_VERSION " of WebSocket.\n");
    } else if (!key || !upgrade_accept_key(key, accept)) {
        reply_error(request, HTTP_BADREQUEST, "Sec-WebSocket-Key must be 16 bytes in base64.\n");
    } else {
        add_header(request, "Upgrade", "websocket");
        add_header(request, "Connection", "Upgrade");
        add_header(request, "Sec-WebSocket-Accept", accept);
        evhttp_request_set_on_complete_cb(request, on_upgrade_sent, site);
        evhttp_send_reply(request, SWITCHING_PROTOCOLS, "Switching Protocols", NULL);
    }
}

/* libevent takes the "name" of "//name" for a host, so a plain path is cut from the target here. */
static void serve_target(Site *site, struct evhttp_request *request)
{
    const char *target = evhttp_request_get_uri(request);
    if (target[0] != '/')
        target = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    char *path = target ? strndup(target, strcspn(target, "?#")) : strdup("");
    ASSERT(path);
    serve_path(site, request, path);
    free(path);
}

static void on_request(struct evhttp_request *request, void *context)
{

    if (!(evhttp_request_get_command(request) & (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD))) {
        add_header(request, "Allow", "GET, HEAD");
        reply_error(request, HTTP_BADMETHOD, "This port only serves the game. Use GET.\n");
    } else if (header_lists(header(request, "Upgrade"), "websocket")) {
        upgrade(context, request);
    } else if (header(request, "Sec-WebSocket-Key")) {
        reply_error(request, HTTP_BADREQUEST,
                    "A proxy has removed the header \"Upgrade\". Have it pass that header on.\n");
    } else {
        serve_target(context, request);
    }
}

Site *site_create(const SiteDesc *desc)
{
    Site *site = allocate(1, sizeof *site);
    site->desc = *desc;
    HttpThreadDesc thread = {
        .limits = {SITE_MAX_CONNECTIONS, CONNECTIONS_PER_ADDRESS, desc->trusted_proxies,
                   REQUEST_TIME},
        .idle_seconds = IDLE_SECONDS,
        .max_header_bytes = MAX_HEADER_BYTES,
        .max_body_bytes = 1024,
        .methods = UINT16_MAX,
        .on_request = on_request,
        .context = site,
    };
    if (http_thread_open(&site->thread, &thread))
        return site;
    site_destroy(site);
    return NULL;
}

bool site_listen(Site *site, Address *address)
{
    return connection_limiter_listen(&site->thread.limiter, address);
}

bool site_start(Site *site)
{
    return http_thread_start(&site->thread);
}

void site_destroy(Site *site)
{
    if (site)
        http_thread_close(&site->thread);
    free(site);
}
