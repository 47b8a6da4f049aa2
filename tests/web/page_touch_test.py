"""A player on a phone, as a player on the desktop sees it."""

from browser import PHONE, PHONE_UPRIGHT, BrowserCase, main
from browser.case import QUIET, wait_for_member
from harness.window import sights

LEFT_THUMB, RIGHT_THUMB = 1, 2
PUSH = 45

# An iPhone raises its keyboard only for a focus that is given while a touch is being handled.
WATCH_FOCUS = """
    const focus = HTMLElement.prototype.focus;
    HTMLElement.prototype.focus = function (options) {
        window.focusedDuring = window.event?.type;
        focus.call(this, options);
    };
"""


class Touch(BrowserCase):
    def test_one_thumb_steps_while_the_other_fires_each_shot(self):
        server = self.start_web_server(*QUIET)
        bob = self.join(server, "Bob")
        ada = self.join_page(server.url, "Ada", PHONE)
        ada.control("move")
        ada.screenshot("at-rest")

        for kind in "bolt", "lob":
            start, _ = ada.frame("a rest", lambda frame: not frame["own"]["busy"])["own"]["at"]
            way, held = (-1, "west") if start > 0 else (1, "east")
            left, right = ada.control("move"), ada.control(kind)
            ada.touch(LEFT_THUMB, *left)
            ada.touch(RIGHT_THUMB, *right)
            ada.touch(RIGHT_THUMB, right[0], right[1] - PUSH)
            ada.touch(LEFT_THUMB, left[0] + way * PUSH, left[1])

            both = ada.frame("both at once", lambda frame: (
                frame["controls"]["held"], frame["controls"]["firing"]) == (held, kind))
            self.assertLess(both["controls"]["aim"][1], both["own"]["at"][1])
            bob.event("shot", kind=kind, player=ada.number)
            bob.frame("the steps", lambda frame: any(
                (body["at"][0] - start) * way >= 1
                for body in sights(frame, kind="player", player=ada.number)))
            ada.screenshot(kind)

            ada.lift(RIGHT_THUMB)
            ada.frame("one thumb", lambda frame: (
                frame["controls"]["held"], frame["controls"]["firing"]) == (held, "none"))
            ada.lift(LEFT_THUMB)
            ada.frame("no thumbs", lambda frame: frame["controls"]["held"] == "none")

        self.assertEqual(ada.evaluate("[visualViewport.scale, scrollX, scrollY]"), [1, 0, 0])

    def test_a_phones_keyboard_types_a_name_and_chat_and_the_menu_works(self):
        server = self.start_web_server(*QUIET)
        bob = self.join(server, "Bob")
        ada = self.new_tab("ada", PHONE_UPRIGHT)
        ada.before_each_page(WATCH_FOCUS)
        ada.open(server.url).screen("form", focus="name")
        ada.screenshot("name")

        ada.press("form", "name")
        for _ in "Player":
            ada.evaluate("document.execCommand('delete')")
        ada.shows("form", name="")
        ada.compose("Ada")
        ada.press("form", "join")
        wait_for_member(bob, "Ada")
        self.assertTrue(ada.evaluate("document.activeElement === document.body"))

        ada.touch_pixel(*ada.control("chat"))
        ada.control("send")
        self.assertEqual(ada.evaluate("[document.activeElement.id, focusedDuring]"),
                         ["typing", "touchend"])
        ada.commit("hello teh")
        # As autocorrection does.
        ada.evaluate("typing.setSelectionRange(typing.value.length - 3, typing.value.length)")
        ada.commit("the ")
        ada.compose("room")
        ada.screenshot("chat")
        ada.call("Input.dispatchKeyEvent", type="keyDown", key="Enter", windowsVirtualKeyCode=13)
        self.assertEqual(bob.event("line", kind="chat")["text"], "hello the room")

        ada.touch_pixel(*ada.control("menu"))
        ada.screen("pause")
        ada.screenshot("menu")
        ada.become(PHONE)
        ada.screen("pause", lambda screen: (
            screen["items"]["leave"]["window_area"][0] > PHONE_UPRIGHT.width))
        ada.screenshot("menu-turned")
        ada.press("pause", "leave")
        bob.event("line", kind="left", name="Ada")
        ada.screen("form")
        ada.screenshot("name-turned")


if __name__ == "__main__":
    main()
