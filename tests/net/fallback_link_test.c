#include "common/net/client/fallback_link.h"
#include "tests/support/test.h"

/* A link that connects at the first poll at which it is both dialing and answered. */
typedef struct FakeLink {
    bool answers, dialing, connected;
    int sent;
} FakeLink;

typedef struct FallbackRig {
    FakeLink udp, websocket;
    ClientLink link;
    int connects;
} FallbackRig;

static void fake_dial(void *context)
{
    FakeLink *fake = context;
    fake->dialing = true;
    fake->connected = false;
}

static void fake_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    (void)channel, (void)bytes, (void)size;
    FakeLink *fake = context;
    fake->sent += fake->connected;
}

static void fake_close(void *context)
{
    FakeLink *fake = context;
    fake->dialing = fake->connected = false;
}

static void fake_poll(void *context, const LinkReceiver *receiver, Micros now)
{
    FakeLink *fake = context;
    if (fake->dialing && fake->answers) {
        fake->dialing = false;
        fake->connected = true;
        receiver->connected(receiver->context, now);
    }
}

static ClientLink link_of(FakeLink *fake)
{
    return (ClientLink){.transport = {fake, fake_dial, fake_send, fake_close},
                        .poll = fake_poll,
                        .destroy = fake_close};
}

static void greet(void *context, Micros now)
{
    (void)now;
    FallbackRig *rig = context;
    rig->connects++;
    rig->link.transport.send(rig->link.transport.context, CHANNEL_CONTROL, (uint8_t[]){1}, 1);
}

static void poll_at(FallbackRig *rig, Micros now)
{
    rig->link.poll(rig->link.transport.context, &(LinkReceiver){rig, .connected = greet}, now);
}

static void dial_at(FallbackRig *rig, Micros now)
{
    if (!rig->link.poll)
        rig->link = fallback_link_open(link_of(&rig->udp), link_of(&rig->websocket));
    rig->link.transport.dial(rig->link.transport.context);
    poll_at(rig, now);
}

/* There was one connection more, over `used`, and the other link has stopped. */
static void assert_chose(const FallbackRig *rig, int connects, const FakeLink *used)
{
    const FakeLink *other = used == &rig->udp ? &rig->websocket : &rig->udp;
    assert_int_equal(rig->connects, connects);
    assert_true(used->connected);
    assert_int_equal(used->sent, 1);
    assert_false(other->dialing || other->connected);
}

TEST(websocket_is_never_tried_when_udp_answers)
{
    FallbackRig rig = {.udp.answers = true, .websocket.answers = true};
    dial_at(&rig, 0);
    poll_at(&rig, 10 * SECOND);
    assert_chose(&rig, 1, &rig.udp);
    rig.link.destroy(rig.link.transport.context);
}

TEST(websocket_waits_out_the_head_start_and_the_next_dial_prefers_udp_again)
{
    FallbackRig rig = {.websocket.answers = true};
    dial_at(&rig, SECOND);
    poll_at(&rig, SECOND + FALLBACK_HEAD_START - 1);
    assert_int_equal(rig.connects, 0);
    poll_at(&rig, SECOND + FALLBACK_HEAD_START);
    assert_chose(&rig, 1, &rig.websocket);

    rig.udp.answers = true;
    dial_at(&rig, 10 * SECOND);
    assert_chose(&rig, 2, &rig.udp);
    rig.link.destroy(rig.link.transport.context);
}

TEST(udp_still_wins_when_both_answer_late)
{
    FallbackRig rig = {0};
    dial_at(&rig, 0);
    poll_at(&rig, FALLBACK_HEAD_START);
    assert_true(rig.udp.dialing && rig.websocket.dialing);
    rig.udp.answers = rig.websocket.answers = true;
    poll_at(&rig, 2 * FALLBACK_HEAD_START);
    assert_chose(&rig, 1, &rig.udp);
    rig.link.destroy(rig.link.transport.context);
}

TEST(a_link_that_is_closed_during_the_head_start_tries_nothing_more)
{
    FallbackRig rig = {0};
    dial_at(&rig, 0);
    rig.link.transport.close(rig.link.transport.context);
    poll_at(&rig, FALLBACK_HEAD_START);
    assert_false(rig.udp.dialing || rig.websocket.dialing);
    rig.link.destroy(rig.link.transport.context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(websocket_is_never_tried_when_udp_answers),
        cmocka_unit_test(websocket_waits_out_the_head_start_and_the_next_dial_prefers_udp_again),
        cmocka_unit_test(udp_still_wins_when_both_answer_late),
        cmocka_unit_test(a_link_that_is_closed_during_the_head_start_tries_nothing_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
