"""One tab of Chromium with the game in it: what a player does there, and what it shows."""

import base64
import json
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

from harness.trace import TracedClient


class Device(NamedTuple):
    width: int
    height: int
    pixel_ratio: float = 1
    touch: bool = False


DESKTOP = Device(960, 600)
PHONE = Device(740, 360, 2, touch=True)
PHONE_UPRIGHT = Device(360, 740, 2, touch=True)

CONTROL = 2
KEY_REPEAT_SECONDS = 0.03
KEY_CODES = {"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37,
             "ArrowDown": 40, "F3": 114, "F5": 116, "F9": 120, "F11": 122, "F12": 123}


class Tab(TracedClient):
    def __init__(self, browser, trace_path, device, target=None):
        """Opens a blank tab in front, unless it is given the target id of one that is open."""
        self.name = trace_path.stem
        self.browser = browser
        self.errors = []
        self.follow_trace(trace_path)
        self._fingers = {}
        self._loads = 0
        self.target = target or browser.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = browser.call("Target.attachToTarget", targetId=self.target,
                                     flatten=True)["sessionId"]
        browser.listeners[self._session] = self._on_event
        for domain in "Runtime", "Log", "Page":
            self.call(f"{domain}.enable")
        self.become(device)

    def _on_event(self, method, event):
        if method == "Runtime.consoleAPICalled" and event["type"] == "debug":
            with open(self._trace_path, "a", encoding="utf-8") as trace:
                print(event["args"][0]["value"], file=trace)
        elif method == "Runtime.consoleAPICalled" and event["type"] in ("error", "assert"):
            self.errors.append(json.dumps(event["args"]))
        elif method == "Runtime.exceptionThrown":
            details = event["exceptionDetails"]
            self.errors.append(details.get("exception", {}).get("description", details["text"]))
        elif method == "Log.entryAdded" and event["entry"]["level"] == "error":
            self.errors.append(event["entry"]["text"])
        elif method == "Page.loadEventFired":
            self._loads += 1

    def call(self, method, /, **params):
        return self.browser.call(method, self._session, **params)

    def wait_for(self, what, probe):
        try:
            return self.browser.wait_for(f"{what} in {self.name}", probe)
        except AssertionError as failure:
            raise AssertionError(f"{failure}\nconsole errors: {self.errors}") from None

    def excuse_errors(self, pattern):
        """Forgets the console's errors so far that match, as the test has caused them."""
        self.errors = [error for error in self.errors if not re.search(pattern, error)]

    # The browser around the game.

    def become(self, device):
        self.device = device
        self.call("Emulation.setDeviceMetricsOverride", width=device.width, height=device.height,
                  deviceScaleFactor=device.pixel_ratio, mobile=device.touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=device.touch, maxTouchPoints=5)

    def _load(self, method, **params):
        loads = self._loads
        self.call(method, **params)
        self.wait_for("the page to load", lambda: self._loads > loads)

    def open(self, url, **parameters):
        """`url` is a server's or a proxy's, with no query."""
        self._load("Page.navigate", url=f"{url}?{urlencode(parameters | {'trace': 1})}")
        return self

    def reload(self):
        self._load("Page.reload")

    def bring_to_front(self):
        self.call("Page.bringToFront")

    def before_each_page(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def evaluate(self, expression, gesture=False):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True, userGesture=gesture)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_until(self, expression):
        return self.wait_for(expression, lambda: self.evaluate(expression))

    def failure(self):
        """Waits for the page to report a failure, and gives the words that it shows."""
        self.wait_until("!document.getElementById('failure').hidden")
        return self.evaluate("document.body.innerText")

    # What it shows.

    def picture(self, **options):
        return base64.b64decode(self.call("Page.captureScreenshot", **options)["data"])

    def screenshot(self, title):
        self._trace_path.with_name(f"{self.name}-{title}.png").write_bytes(self.picture())

    def pixel_of(self, point):
        """Where a point of the world is, in CSS pixels, as the camera is now."""
        view = self.frame()["view"]
        scale = view["pixels_per_unit"] / self.device.pixel_ratio
        return (self.device.width / 2 + (point[0] - view["centre"][0]) * scale,
                self.device.height / 2 + (point[1] - view["centre"][1]) * scale)

    def pixel_towards(self, point):
        """As pixel_of, but a point that is out of view is brought in along the line to it."""
        x, y = self.pixel_of(point)
        middle_x, middle_y = self.device.width / 2, self.device.height / 2
        excess = max(1.05 * abs(x / middle_x - 1), 1.05 * abs(y / middle_y - 1), 1)
        return middle_x + (x - middle_x) / excess, middle_y + (y - middle_y) / excess

    # What a player does.

    def _key_event(self, kind, key, modifiers=0, **more):
        code = "Space" if key == " " else f"Key{key.upper()}" if len(key) == 1 else key
        text = {"Enter": "\r"}.get(key, key if len(key) == 1 else "")
        self.call("Input.dispatchKeyEvent", type=kind, key=key, code=code, modifiers=modifiers,
                  windowsVirtualKeyCode=KEY_CODES.get(key) or ord(key.upper()),
                  text="" if modifiers or kind == "keyUp" else text, **more)

    def hold(self, key):
        self._key_event("keyDown", key)

    def tap(self, *keys, modifiers=0):
        """Letters, spaces and the keys of KEY_CODES."""
        for key in keys:
            self._key_event("keyDown", key, modifiers)
            self._key_event("keyUp", key, modifiers)

    def mash(self, letter):
        """Presses a key without waiting for the page to take it, so that input is always due."""
        for kind in "keyDown", "keyUp":
            self.browser.post("Input.dispatchKeyEvent", self._session, type=kind, key=letter,
                              code=f"Key{letter.upper()}")
        time.sleep(KEY_REPEAT_SECONDS)

    def type(self, text):
        """A key at a time. A newline is Enter."""
        self.tap(*("Enter" if letter == "\n" else letter for letter in text))

    def compose(self, text):
        """As an input method does, before the text is chosen."""
        self.call("Input.imeSetComposition", text=text, selectionStart=len(text),
                  selectionEnd=len(text))

    def commit(self, text):
        """As an input method or a phone's keyboard does, with no key."""
        self.call("Input.insertText", text=text)

    def copy(self, text):
        """Puts text on the browser's clipboard."""
        self.evaluate(f"""
            addEventListener("copy", (event) => {{
                event.clipboardData.setData("text/plain", {json.dumps(text)});
                event.preventDefault();
            }}, {{once: true}});
            document.execCommand("copy");""", gesture=True)

    def click_pixel(self, x, y, button="left"):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=1)

    def touch(self, finger, x, y):
        """Puts a finger down, or moves it if it is down. The others stay where they are."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = {"id": finger, "x": x, "y": y}
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=list(self._fingers.values()))

    def lift(self, finger):
        self.call("Input.dispatchTouchEvent", type="touchEnd",
                  touchPoints=[self._fingers.pop(finger)])

    def touch_pixel(self, x, y):
        self.touch(0, x, y)
        self.lift(0)

    def press(self, screen, item):
        """Clicks or taps on an item of a menu."""
        centre = centre_of(self.screen(screen)["items"][item]["window_area"])
        (self.touch_pixel if self.device.touch else self.click_pixel)(*centre)

    def control(self, name):
        """Waits for one of the touch controls to be shown, and gives its centre."""
        frame = self.frame(f"the {name} control", lambda frame: name in frame.get("touch", {}))
        return centre_of(frame["touch"][name])


def centre_of(area):
    x, y, width, height = area
    return x + width / 2, y + height / 2
