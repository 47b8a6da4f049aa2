#include "client/game/dialogs/dialog.h"

#include "client/game/dialogs/pick.h"
#include "client/game/dialogs/results.h"
#include "client/game/view/campaign_view.h"

static const Micros quiet_time = 500 * MILLISECOND;

void dialog_update(Dialog *dialog)
{
    const FrameView *frame = dialog->frame;
    DialogKind due = frame ? campaign_dialog_due(frame->room) : DIALOG_NONE;
    bool opens = due != dialog->due;
    dialog->due = due;
    if (due == DIALOG_NONE)
        return;
    if (opens) {
        dialog->armed = false;
        dialog->pick = (PickState){0};
        dialog->pages_turned = 0;
    }
    if (opens || frame->is_firing)
        dialog->arms_at = frame->now + quiet_time;
    dialog->armed |= frame->now >= dialog->arms_at;
    if (due == DIALOG_PICK)
        pick_update(dialog);
}

bool dialog_is_open(const Dialog *dialog)
{
    return dialog->frame && dialog->frame->dialog != DIALOG_NONE &&
           frame_view_has_world(dialog->frame);
}

void dialog_menu(Dialog *dialog, Menu *menu)
{
    (dialog->frame->dialog == DIALOG_PICK ? pick_menu : results_menu)(dialog, menu);
}

void dialog_draw(const Dialog *dialog, const Menu *menu)
{
    (dialog->frame->dialog == DIALOG_PICK ? pick_draw : results_draw)(dialog, menu);
}

/* What a key or a gamepad's button means here. With neither field set, it is the game's. */
typedef struct DialogCommand {
    bool is_button;
    PadButton button; /* the one that does the same in a menu */
    int number;       /* from 1 */
} DialogCommand;

static DialogCommand button_command(PadButton button)
{
    return (DialogCommand){true, button, 0};
}

static DialogCommand key_command(SDL_Scancode key, InputAction action)
{
    _Static_assert(INPUT_RIGHT - INPUT_UP == PAD_RIGHT - PAD_UP, "the ways are in one order");
    if (action <= INPUT_RIGHT)
        return button_command((PadButton)(PAD_UP + action - INPUT_UP));
    if (action == INPUT_CHAT || action == INPUT_MENU || action == INPUT_SCORES)
        return (DialogCommand){0};
    if (key == SDL_SCANCODE_SPACE || action == INPUT_READY)
        return button_command(PAD_SOUTH);
    if (key == SDL_SCANCODE_BACKSPACE)
        return button_command(PAD_EAST);
    if (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9)
        return (DialogCommand){.number = (int)(key - SDL_SCANCODE_1) + 1};
    if (key >= SDL_SCANCODE_KP_1 && key <= SDL_SCANCODE_KP_9)
        return (DialogCommand){.number = (int)(key - SDL_SCANCODE_KP_1) + 1};
    return (DialogCommand){0};
}

/* A stick that is still pushed from the fight must not send the focus round and round. */
static DialogCommand pad_command(const Dialog *dialog, const SDL_Event *event)
{
    PadButton button = pad_event_button(event);
    bool moves = (button >= PAD_UP && button <= PAD_RIGHT) || button >= PAD_STICK_UP;
    bool counts = event->type == PAD_PRESSED ? moves || button == PAD_SOUTH || button == PAD_EAST
                                             : moves && dialog->pick.has_card;
    return counts ? button_command(button) : (DialogCommand){0};
}

/* A gamepad's button for "no" is also the one that goes back, which only a chosen card needs. */
static bool answers_ballot(const Dialog *dialog, InputAction action)
{
    const FrameView *frame = dialog->frame;
    return action == INPUT_VOTE_NO && !dialog->pick.has_card &&
           community_state_awaits_vote(&frame->room->community, frame->now);
}

static DialogCommand command_of(const Dialog *dialog, const SDL_Event *event)
{
    InputAction action = bindings_pressed(&dialog->frame->preferences->bindings, event);
    if (!dialog->armed && (action == INPUT_BOLT || action == INPUT_LOB))
        return (DialogCommand){0};
    if (answers_ballot(dialog, action))
        return (DialogCommand){0};
    if (event->type == SDL_KEYDOWN && !event->key.repeat)
        return key_command(event->key.keysym.scancode, action);
    if (event->type == PAD_PRESSED || event->type == PAD_REPEATED)
        return pad_command(dialog, event);
    return (DialogCommand){0};
}

bool dialog_takes(const Dialog *dialog, const Menu *menu, const SDL_Event *event)
{
    DialogCommand command = dialog->frame->typing ? (DialogCommand){0} : command_of(dialog, event);
    return command.is_button || command.number > 0 || event->type == SDL_MOUSEMOTION ||
           (dialog->armed && menu_takes_pointer(menu, event, &dialog->frame->canvas->letterbox));
}

/* A number names one of the items that the dialog is asking about just now. */
static MenuAction focus_on_number(const Dialog *dialog, Menu *menu, int number)
{
    MenuAction asked = dialog->pick.has_card ? ACTION_PICK_BULLET : ACTION_PICK_CARD;
    if (dialog->frame->dialog == DIALOG_RESULTS)
        asked = ACTION_VOTE;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->action == asked && --number == 0 && !item->disabled) {
            menu_focus_on(menu, item->name);
            menu->pointing = false;
            return asked;
        }
    }
    return ACTION_NONE;
}

static void lay_out_again(Dialog *dialog, Menu *menu)
{
    menu_begin_layout(menu);
    dialog_menu(dialog, menu);
    menu_end_layout(menu);
}

MenuAction dialog_handle(Dialog *dialog, Menu *menu, const SDL_Event *event)
{
    DialogCommand command = command_of(dialog, event);
    SDL_Event translated = command.is_button ? pad_event(PAD_PRESSED, command.button) : *event;
    MenuAction action = ACTION_TAKE_BACK;
    if (command.number > 0)
        action = focus_on_number(dialog, menu, command.number);
    else if (!is_pad_press(&translated, PAD_EAST))
        action = menu_handle(menu, &translated, &dialog->frame->canvas->letterbox);

    const MenuItem *item = menu_focused(menu);
    if (dialog->frame->dialog == DIALOG_RESULTS) {
        results_act(dialog, action, item);
        lay_out_again(dialog, menu);
    } else {
        pick_act(dialog, action, item);
        lay_out_again(dialog, menu);
        pick_move_focus(dialog, menu, action);
    }
    bool is_for_caller = action == ACTION_OPEN_LEADERBOARD || action == ACTION_OPEN_REPLAY_LINK;
    return action == ACTION_NONE || is_for_caller ? action : ACTION_ADJUST;
}
