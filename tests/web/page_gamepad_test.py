"""A gamepad in the browser. Chromium cannot imitate one, so the test stands in for its API."""

from browser import BrowserCase, main
from browser.case import QUIET

SOUTH, RIGHT_TRIGGER, START = 0, 7, 9

GAMEPAD = """
    window.effects = [];
    window.pad = {
        id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)",
        index: 0, mapping: "standard", connected: false, timestamp: 1, axes: [0, 0, 0, 0],
        buttons: Array.from({length: 17}, () => ({pressed: false, value: 0})),
        vibrationActuator: {playEffect: async (type) => effects.push(type)},
    };
    navigator.getGamepads = () => [pad.connected ? pad : null];
    window.plug = (connected) => {
        pad.connected = connected;
        const type = connected ? "gamepadconnected" : "gamepaddisconnected";
        dispatchEvent(Object.assign(new Event(type), {gamepad: pad}));
    };"""


def set_button(tab, button, down):
    tab.evaluate(f"pad.buttons[{button}] = {{pressed: Boolean({down:d}), value: {down:d}}};"
                 "pad.timestamp++")


class Gamepad(BrowserCase):
    def test_a_pad_types_a_name_plays_rumbles_and_is_unplugged(self):
        server = self.start_web_server(*QUIET)
        tab = self.new_tab("page")
        tab.before_each_page(GAMEPAD)
        tab.open(server.url, room="attic").screen("form", focus="name")
        tab.evaluate("plug(true)")
        tab.screen("form")

        def tap(button, screen, condition=lambda screen: True, **fields):
            set_button(tab, button, True)
            tab.screen(screen, condition, **fields)
            set_button(tab, button, False)
            tab.screen(screen)
            tab.screen(screen)

        tap(SOUTH, "form", gamepad=True, on_screen_keyboard=True)
        tap(SOUTH, "form", lambda screen: screen["items"]["name"]["value"] == "q")
        tab.screenshot("keyboard")
        tap(START, "form", on_screen_keyboard=False)
        tap(START, "playing")

        tab.evaluate("pad.axes = [-1, 0, 0, 1]; pad.timestamp++")
        set_button(tab, RIGHT_TRIGGER, True)
        frame = tab.frame("both thumbs", lambda frame: frame["controls"]["firing"] == "bolt"
                          and frame["controls"]["held"] == "west")
        self.assertGreater(frame["controls"]["aim"][1], frame["own"]["at"][1] + 5)
        tab.wait_until("effects.includes('dual-rumble')")
        tab.screenshot("playing")

        tab.evaluate("plug(false)")
        tab.screen("pause", gamepad=False)


if __name__ == "__main__":
    main()
