/* What the web port reads for itself: header values, lists of proxies, its own URL, and the packets
 * inside a WebSocket's frames. */
#include "common/http/header_values.h"
#include "common/http/url.h"
#include "common/net/websocket/ws_stream.h"
#include "tests/fuzz/actions.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/script.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A stream, and the socket at its other end. */
typedef struct StreamUnderTest {
    WsStream *stream;
    int far_end;
    Traffic traffic;
} StreamUnderTest;

static void check_headers(Step step)
{
    char *value = step_text(&step), *list = step_text(&step);
    ASSERT(!header_lists(value, "gzip") || strcasestr(value, "gzip"));
    IpRanges trusted;
    Problem problem = {""};
    if (ip_ranges_parse(list, &trusted, &problem)) {
        for (size_t i = 0; i < trusted.count; i++)
            ASSERT(ip_ranges_contain(&trusted, trusted.ranges[i].first));
        IpAddress peer = IP_V4_LOOPBACK, client = header_forwarded_client(value, peer, &trusted);
        ASSERT(ip_ranges_contain(&trusted, peer) || ip_equal(client, peer));
    } else {
        ASSERT(problem.text[0]);
    }
    free(value);
    free(list);
}

static void check_url(Step step)
{
    char *url = step_text(&step), path[32];
    if (url_folder_path(url, path, sizeof path))
        ASSERT(strstr(url, path) && !strpbrk(path, "\r\n ?#"));
    free(url);
}

static void echo(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    ASSERT(channel < CHANNEL_COUNT && size > 0 && size <= PACKET_MAX_BYTES);
    ASSERT(ws_stream_state(context) == WS_OPEN);
    ws_stream_send(context, channel, bytes, size);
    if (bytes[0] == 'Q')
        ws_stream_close(context);
}

static void feed(const StreamUnderTest *end, Step step)
{
    send(end->far_end, step.bytes, step.size, MSG_DONTWAIT | MSG_NOSIGNAL);
    ws_stream_receive(end->stream, echo, end->stream, 0);
    ws_stream_flush(end->stream);
}

static void send_unread(WsStream *stream, Step step)
{
    static const uint8_t packet[PACKET_MAX_BYTES];
    for (int count = step_u8(&step); count > 0; count--)
        ws_stream_send(stream, CHANNEL_CONTROL, packet, sizeof packet);
    ASSERT(ws_stream_flush(stream) || ws_stream_is_behind(stream));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_reset();
    StreamUnderTest ends[2] = {0};
    for (WsRole role = WS_SERVER; role <= WS_CLIENT; role++) {
        int pair[2];
        ASSERT(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0);
        ends[role].stream = ws_stream_create(pair[0], role, &ends[role].traffic);
        ends[role].far_end = pair[1];
    }
    Script script = script_of(bytes, size);
    for (Step step; script_next(&script, &step);) {
        WebAction action = (WebAction)(step.action % WEB_ACTIONS);
        if (action == WEB_HEADERS) {
            check_headers(step);
        } else if (action == WEB_URL) {
            check_url(step);
        } else if (action == WEB_FRAMES) {
            feed(&ends[WS_SERVER], step);
            feed(&ends[WS_CLIENT], step);
        } else {
            send_unread(ends[WS_SERVER].stream, step);
        }
    }
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        ws_stream_destroy(ends[i].stream);
        close(ends[i].far_end);
    }
    return 0;
}
