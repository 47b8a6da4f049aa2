/* The invite screen, drawn at several sizes and read back by zbar. The screenshots are left in the
 * working folder. */
#include "client/game/menu/menu_draw.h"
#include "client/game/screens/invite.h"
#include "tests/game/allocations.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static const PixelSize sizes[] = {{1280, 720}, {1024, 600}, {1920, 1080}, {390, 844},
                                  {844, 390},  {360, 560},  {640, 320}};
static const InviteBase home = {.server = {.host = "192.168.1.5", .port = 7777}, .web_port = 7777};
static const char longest_room[] = "日本語日本語日本語日本語日本語日";

static Window window;
static Invite invite;
static Menu menu;

static int open_window(__attribute__((unused)) void **state)
{
    offscreen_window_open(&window, true);
    return 0;
}

static int close_window(__attribute__((unused)) void **state)
{
    window_close(&window);
    return 0;
}

static void resize(PixelSize size)
{
    SDL_SetWindowSize(window.handle, size.width, size.height);
    window_begin_frame(&window, 0);
    window_end_frame(&window);
}

static void draw(void)
{
    window_begin_frame(&window, 0);
    DrawContext context = {
        .canvas = &window.overlay, .font = window.font, .viewport = window_viewport(&window)};
    menu_begin_layout(&menu);
    invite_menu(&menu, context.viewport, ACTION_JOIN, ACTION_RESUME);
    menu_end_layout(&menu);
    invite_draw(&context, &invite);
    menu_draw(&menu, &context);
}

static void save_screenshot(PixelSize size, const char *path)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_BGR24);
    SDL_RenderReadPixels(window.overlay.renderer, NULL, surface->format->format, surface->pixels,
                         surface->pitch);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static void scan(char *path, char text[INVITE_LINK_SIZE])
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *arguments[] = {"zbarimg",   "--quiet",         "--raw", "--nodbus",
                         "-Sdisable", "-Sqrcode.enable", path,    NULL};
    pid_t pid;
    assert_int_equal(posix_spawnp(&pid, arguments[0], &actions, NULL, arguments, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    waitpid(pid, NULL, 0);
    ssize_t length = read(ends[0], text, INVITE_LINK_SIZE);
    text[MAX(length - 1, 0)] = '\0';
    close(ends[0]);
}

static void assert_scans_at_every_size(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        char path[64], text[INVITE_LINK_SIZE];
        snprintf(path, sizeof path, "invite-%s-%dx%d.bmp", name, sizes[i].width, sizes[i].height);
        resize(sizes[i]);
        draw();
        save_screenshot(sizes[i], path);
        window_end_frame(&window);
        scan(path, text);
        if (strcmp(text, invite.link.text) != 0)
            fail_msg("%s reads as \"%s\"", path, text);
    }
}

TEST(a_screenshot_gives_the_link)
{
    invite_init(&invite, &home, "attic", false);
    assert_string_equal(invite.link.text, "http://192.168.1.5:7777/?room=attic");
    assert_scans_at_every_size("short");
}

TEST(a_screenshot_gives_the_link_to_a_room_with_the_longest_name)
{
    invite_init(&invite, &home, longest_room, true);
    invite_copy(&invite, 0);
    assert_scans_at_every_size("long");
}

TEST(a_screenshot_gives_the_longest_link)
{
    InviteBase base = {.url = "https://game.test/"};
    for (size_t i = strlen(base.url); i < sizeof base.url - 1; i++)
        base.url[i] = (char)('a' + i % 26);
    invite_init(&invite, &base, longest_room, true);
    assert_int_equal(strlen(invite.link.text), 511 + strlen("?room=") + 3 * strlen(longest_room));
    assert_scans_at_every_size("longest");
}

TEST(the_buttons_are_on_the_screen_and_large_enough_for_a_finger)
{
    invite_init(&invite, &home, "attic", false);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        resize(sizes[i]);
        draw();
        Viewport viewport = window_viewport(&window);
        Area copy = menu_find(&menu, "copy")->area, back = menu_find(&menu, "back")->area;
        assert_between(copy.x, 0, back.x - copy.width);
        assert_between(back.x + back.width, 0, viewport.width);
        assert_between(back.y + back.height, 0, viewport.height);
        assert_true(MIN(back.width, back.height) >= TOUCH_TARGET);
    }
    assert_int_equal(menu_find(&menu, "copy")->action, ACTION_JOIN);
    assert_int_equal(menu_find(&menu, "back")->action, ACTION_RESUME);
    assert_int_equal(menu.escape, ACTION_RESUME);
}

TEST(copying_puts_the_link_on_the_clipboard)
{
    invite_init(&invite, &home, "the den", true);
    assert_true(invite_copy(&invite, 0));
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, "http://192.168.1.5:7777/?room=the%20den");
    SDL_free(text);
}

TEST(a_frame_allocates_nothing_and_renders_no_text_again)
{
    invite_init(&invite, &home, longest_room, true);
    resize(sizes[3]);
    draw();
    uint64_t allocations = allocations_so_far(), renders = font_render_count(window.font);
    draw();
    assert_int_equal(allocations_so_far(), allocations);
    assert_int_equal(font_render_count(window.font), renders);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_gives_the_link),
        cmocka_unit_test(a_screenshot_gives_the_link_to_a_room_with_the_longest_name),
        cmocka_unit_test(a_screenshot_gives_the_longest_link),
        cmocka_unit_test(the_buttons_are_on_the_screen_and_large_enough_for_a_finger),
        cmocka_unit_test(copying_puts_the_link_on_the_clipboard),
        cmocka_unit_test(a_frame_allocates_nothing_and_renders_no_text_again),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
