#include "client/game/screens/invite.h"

#include "client/game/menu/panel.h"
#include "client/game/platform/clipboard.h"

#include <math.h>
#include <string.h>

#define FEEDBACK_TIME (4 * SECOND)

enum {
    WIDE_WIDTH = 860,
    WIDE_BODY_HEIGHT = 392,
    TALL_WIDTH = 420,
    TALL_BODY_HEIGHT = 640,
    SMALL_FRAME_HEIGHT = 64, /* a small panel's heading, and the margins above and below it */
    BUTTON_HEIGHT = 44,
    FEEDBACK_HEIGHT = 24,
    GAP = 12,
    LINK_PADDING = 8,
    LARGEST_TEXT = 17,
    SMALLEST_TEXT = 8,
    SMALLEST_CODE = 196, /* two pixels for each module of the largest code and its quiet zone */
};

_Static_assert((int)INVITE_LINK_SIZE <= QR_MAX_TEXT_BYTES, "every link has a code");

/* The code is beside the text, or in a narrow viewport above it. There the two share `text`, and
 * the code gets whatever the text leaves. */
typedef struct InviteLayout {
    Panel panel;
    Area code, text, buttons;
} InviteLayout;

static InviteLayout layout_in(Viewport viewport)
{
    bool tall = viewport_is_narrow(viewport);
    double height =
        fmin(tall ? TALL_BODY_HEIGHT : WIDE_BODY_HEIGHT, viewport.height - SMALL_FRAME_HEIGHT);
    InviteLayout layout = {.panel =
                               panel_place(viewport, tall ? TALL_WIDTH : WIDE_WIDTH, height, 0)};
    Area inside = layout.panel.body;
    double margin = tall || viewport_is_short(viewport) ? GAP : 2 * GAP;
    inside.y += margin;
    inside.height -= 2 * margin;
    if (!tall) {
        double side = fmin(inside.height, 0.44 * inside.width);
        layout.code = (Area){inside.x, inside.y + (inside.height - side) / 2, side, side};
        inside.x += side + margin + 4;
        inside.width -= side + margin + 4;
    }
    layout.text = layout.buttons = inside;
    layout.text.height -= BUTTON_HEIGHT + FEEDBACK_HEIGHT;
    layout.buttons.y += inside.height - BUTTON_HEIGHT;
    layout.buttons.height = BUTTON_HEIGHT;
    return layout;
}

void invite_init(Invite *invite, const InviteBase *base, const char *room, bool has_password)
{
    invite->link = invite_link_build(base, room);
    invite->has_password = has_password;
    invite->copy = COPY_NOT_TRIED;
    qr_code_encode(&invite->code, invite->link.text);
}

bool invite_copy(Invite *invite, Micros now)
{
    invite->copy = clipboard_copy(invite->link.text) ? COPY_DONE : COPY_REFUSED;
    invite->copied_at = now;
    return invite->copy == COPY_DONE;
}

void invite_menu(Menu *menu, Viewport viewport, MenuAction copy, MenuAction back)
{
    Area row = layout_in(viewport).buttons, first = row, second = row;
    first.width = round((row.width - GAP) * 0.6);
    second.x += first.width + GAP;
    second.width -= first.width + GAP;
    menu->escape = back;
    menu_add_button(menu, "copy", "COPY LINK", first, copy);
    menu_add_button(menu, "back", "BACK", second, back);
}

static Problem ports_of(const InviteLink *link)
{
    Problem ports;
    if (link->tcp_port == link->udp_port)
        problem_set(&ports, "port %u (TCP and UDP)", link->tcp_port);
    else if (link->tcp_port && link->udp_port)
        problem_set(&ports, "TCP port %u and UDP port %u", link->tcp_port, link->udp_port);
    else
        problem_set(&ports, "%s port %u", link->tcp_port ? "TCP" : "UDP",
                    MAX(link->tcp_port, link->udp_port));
    return ports;
}

Problem invite_audience(const InviteLink *link)
{
    const char *clients =
        link->desktop_only ? " It opens only in the desktop game, not in a browser." : "";
    Problem text;
    if (link->reach == REACH_THIS_COMPUTER)
        problem_set(&text,
                    "Only this computer can use this link.%s To invite others, host or join the "
                    "game over a network.",
                    clients);
    else if (link->reach == REACH_PRIVATE_NETWORK)
        problem_set(&text,
                    "People on the same network can use this link.%s Others need the router's "
                    "public address, with %s forwarded to the host.",
                    clients, ports_of(link).text);
    else
        problem_set(&text,
                    "Anyone on the internet can use this link, unless a firewall blocks %s.%s",
                    ports_of(link).text, clients);
    return text;
}

/* The font breaks lines between words, and would cut a long one short. A link is one long word,
 * so it is broken here: before its query if that is in reach, or else between any two characters.
 */
static int fitting_length(Font *font, TextStyle style, const char *text, double width)
{
    int length = 0;
    while (text[length] && (width -= font_width(font, style, "%c", text[length])) >= 0)
        length++;
    int query = (int)strcspn(text, "?");
    return text[length] && query > 0 && query < length ? query : MAX(length, 1);
}

/* Returns the height of the link's box. With `draws` false it only measures. */
static double place_link(const DrawContext *context, const char *text, Area area, int size,
                         bool draws)
{
    TextStyle style = {.size = size, .colour = palette.flame};
    Pixel at = {area.x + LINK_PADDING, area.y + LINK_PADDING};
    while (*text) {
        int length = fitting_length(context->font, style, text, area.width - 2.5 * LINK_PADDING);
        at.y += font_line_height(style);
        if (draws)
            font_print(context->font, at, style, "%.*s", length, text);
        text += length;
    }
    return at.y + LINK_PADDING - area.y;
}

static double place_paragraph(const DrawContext *context, const char *text, Area area,
                              TextStyle style, bool draws)
{
    style.max_width = (int)area.width;
    style.wraps = true;
    double height = round(style.size * 0.6) + font_height(context->font, style, "%s", text);
    if (draws)
        font_print(context->font, (Pixel){area.x, area.y + height}, style, "%s", text);
    return height;
}

/* Returns the height of all the text. With `draws` false it only measures. */
static double place_text(const DrawContext *context, const Invite *invite, Area area, int size,
                         bool draws)
{
    double top = area.y;
    area.height = place_link(context, invite->link.text, area, size, false);
    if (draws) {
        draw_plate(context->canvas, area, palette.outline, palette.empty);
        place_link(context, invite->link.text, area, size, true);
    }
    area.y += area.height;
    TextStyle style = {.size = size, .colour = palette.text};
    area.y += place_paragraph(context, invite_audience(&invite->link).text, area, style, draws);
    style.colour = palette.notice;
    if (invite->has_password)
        area.y += place_paragraph(context, "The password is not in the link. Tell it separately.",
                                  area, style, draws);
    return area.y - top;
}

static void draw_feedback(const DrawContext *context, const Invite *invite, Area buttons)
{
    bool done = invite->copy == COPY_DONE;
    if (invite->copy == COPY_NOT_TRIED ||
        (done && context->now - invite->copied_at >= FEEDBACK_TIME))
        return;
    TextStyle style = {.size = 13, .colour = done ? palette.health : palette.notice};
    font_print(context->font, (Pixel){buttons.x, buttons.y - 5}, style, "%s",
               done ? "Copied. Paste it to your friends." : "Not copied. Click or tap the button.");
}

void invite_draw(const DrawContext *context, const Invite *invite)
{
    InviteLayout layout = layout_in(context->viewport);
    panel_draw(context, layout.panel.area, "INVITE",
               "Arrows: choose      Enter: select      Esc: back");
    bool tall = viewport_is_narrow(context->viewport);
    Area text = layout.text;
    double room = text.height - (tall ? fmax(SMALLEST_CODE, text.height * 0.45) + GAP : 0), height;
    int size = LARGEST_TEXT;
    while ((height = place_text(context, invite, text, size, false)) > room && size > SMALLEST_TEXT)
        size--;
    if (tall) {
        double side = floor(fmin(text.height - height - GAP, text.width));
        layout.code = (Area){text.x + (text.width - side) / 2, text.y, side, side};
        text.y += side + GAP;
    }
    qr_code_draw(&invite->code, context->canvas, layout.code);
    place_text(context, invite, text, size, true);
    draw_feedback(context, invite, layout.buttons);
}
