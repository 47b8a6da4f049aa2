"""The mouse stays with the game during play."""

from browser import BrowserCase, Device, main
from browser.case import QUIET

LOCKED = "document.pointerLockElement !== null"


class Pointer(BrowserCase):
    def test_a_click_locks_the_pointer_until_the_menu_opens(self):
        tab = self.join_page(self.start_web_server(*QUIET).url, "Ada", Device(640, 360))
        tab.screen("playing")
        tab.click_pixel(400, 180)
        tab.wait_until(LOCKED)
        tab.event("shot", kind="bolt")

        for x in 410, 5000, 4900:
            tab.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=180)

        def aims_from_the_edge(frame):
            view = frame["view"]
            pixels = (frame["controls"]["aim"][0] - view["centre"][0]) * view["pixels_per_unit"]
            return abs(320 + pixels - 540) < 3

        tab.frame("the aim to come 100 pixels back from the edge", aims_from_the_edge)
        tab.screenshot("locked")
        tab.tap("Escape")
        tab.screen("pause")
        tab.wait_until(f"!({LOCKED})")

    def test_the_menu_opens_when_the_browser_ends_the_lock_as_it_does_at_escape(self):
        tab = self.join_page(self.start_web_server(*QUIET).url, "Ada", Device(640, 360))
        tab.screen("playing")
        tab.click_pixel(400, 180)
        tab.wait_until(LOCKED)
        tab.screen("playing")
        tab.evaluate("document.exitPointerLock()")
        tab.screen("pause")


if __name__ == "__main__":
    main()
