#include "client/game/app/in_replay.h"

#include "client/game/platform/clipboard.h"
#include "client/game/platform/links.h"

void in_replay_start(Navigator *navigator)
{
    replay_loader_start(&navigator->loader, navigator_settings(navigator)->replay);
    problem_set(&navigator->ui.replays.message, "Loading the replay...");
    navigator_show(navigator, SCREEN_REPLAY_LOADING);
}

void in_replay_open_file(Navigator *navigator, const char *name)
{
    replay_loader_start(&navigator->loader, (ReplaySource){name, false});
}

static void drop_offer(Navigator *navigator)
{
    viewer_close(navigator->offered_viewer);
    navigator->offered_viewer = NULL;
}

void in_replay_stop(Navigator *navigator)
{
    ReplayScreens *screens = &navigator->ui.replays;
    replay_loader_stop(&navigator->loader);
    drop_offer(navigator);
    viewer_close(screens->viewer);
    screens->viewer = NULL;
    saved_replays_clear(&screens->saved);
}

static void open_list(Navigator *navigator)
{
    ReplayScreens *screens = &navigator->ui.replays;
    screens->message = (Problem){0};
    screens->folder = replay_store_name(navigator->session.platform);
    replay_store_list(navigator->session.platform, &screens->saved, &screens->message);
    navigator_show(navigator, SCREEN_REPLAY_LIST);
}

static void watch_offer(Navigator *navigator)
{
    navigator->replay_is_from_list = navigator->ui.screen == SCREEN_REPLAY_LIST;
    navigator_stop(navigator);
    viewer_close(navigator->ui.replays.viewer);
    navigator->ui.replays.viewer = navigator->offered_viewer;
    navigator->offered_viewer = NULL;
    navigator_show(navigator, SCREEN_REPLAY);
}

static void close_replay(Navigator *navigator)
{
    in_replay_stop(navigator);
    if (navigator_settings(navigator)->fixed_server) {
        form_start_over(&navigator->ui.form);
        navigator_show_focused(navigator, SCREEN_FORM, "name");
    } else if (navigator->replay_is_from_list) {
        open_list(navigator);
    } else {
        navigator_show(navigator, SCREEN_TITLE);
    }
}

/* A desktop does not say whether a browser came up, so its player gets the link as well. */
static void open_link(Navigator *navigator)
{
    InviteBase base = navigator_invite_base(navigator);
    InviteLink link = invite_link_to_replay(&base, menu_activated(&navigator->ui.menu)->context);
    bool is_copied = !navigator_settings(navigator)->fixed_server && clipboard_copy(link.text);
    Problem news;
    problem_set(&news, "%s%s",
                link_open(link.text) ? "The replay is opening in a new tab of your browser."
                                     : "No browser could be started for the replay.",
                is_copied ? " Its link is on the clipboard." : "");
    toast_show(&navigator->ui.toast, news.text, navigator->now);
}

void in_replay_perform(Navigator *navigator, MenuAction action)
{
    ReplayScreens *screens = &navigator->ui.replays;
    switch (action) {
    case ACTION_OPEN_REPLAY_LINK:
        open_link(navigator);
        break;
    case ACTION_OPEN_REPLAYS:
        screens->first = 0;
        open_list(navigator);
        break;
    case ACTION_NEXT_PAGE:
        if (navigator->ui.screen == SCREEN_REPLAY_LIST)
            screens->first = list_panel_next_page(&screens->list);
        break;
    case ACTION_SHOW_REPLAY_FOLDER:
        replay_store_show(navigator->session.platform, &screens->message);
        break;
    case ACTION_PICK_REPLAY:
        in_replay_open_file(navigator,
                            screens->saved.items[menu_activated(&navigator->ui.menu)->index].path);
        break;
    case ACTION_RETRY_REPLAY:
        in_replay_start(navigator);
        break;
    case ACTION_LEAVE_FOR_REPLAY:
        watch_offer(navigator);
        break;
    case ACTION_OPEN_REPLAY_MENU:
        navigator_show(navigator, SCREEN_REPLAY_MENU);
        break;
    case ACTION_RESUME_REPLAY:
        navigator_show(navigator, SCREEN_REPLAY);
        break;
    case ACTION_CLOSE_REPLAY:
        close_replay(navigator);
        break;
    default:
        break;
    }
}

static void offer(Navigator *navigator, Viewer *viewer)
{
    drop_offer(navigator);
    navigator->offered_viewer = viewer;
    navigator->ui.toast = (Toast){0}; /* it may be about a file that was tried before */
    if (!navigator_play(navigator)) {
        watch_offer(navigator);
        return;
    }
    problem_set(&navigator->ui.replays.message, "To watch %s, you must %s.",
                navigator->loader.title,
                navigator->own_game.server ? "end this game" : "give up your place in this game");
    navigator_show_focused(navigator, SCREEN_REPLAY_QUESTION, "stay");
}

static void report_failure(Navigator *navigator, const Problem *problem)
{
    Ui *ui = &navigator->ui;
    if (ui->screen == SCREEN_REPLAY_LIST) {
        ui->replays.message = *problem;
    } else if (ui->screen == SCREEN_REPLAY_LOADING) {
        ui->replays.message = *problem;
        navigator_show(navigator, SCREEN_REPLAY_FAILED);
    } else {
        toast_show(&ui->toast, problem->text, navigator->now);
    }
}

void in_replay_update(Navigator *navigator)
{
    const PlayDesc *play = &navigator->session.play_desc;
    if (navigator->ui.screen != SCREEN_REPLAY_QUESTION)
        drop_offer(navigator);
    Viewer *opened;
    Problem problem;
    LoadState state = replay_loader_poll(
        &navigator->loader, (ReplaySceneDesc){play->window, play->sound, play->preferences},
        navigator->now, &opened, &problem);
    if (state == LOAD_READY)
        offer(navigator, opened);
    else if (state == LOAD_FAILED)
        report_failure(navigator, &problem);

    Viewer *viewer = navigator->ui.replays.viewer;
    bool is_watched = navigator->ui.screen == SCREEN_REPLAY && window_is_visible(play->window);
    if (viewer)
        viewer_update(viewer, is_watched, navigator->now);
    play->window->plays_replay = is_watched && playhead_is_playing(viewer_playhead(viewer));
}
