"""The preferences that the page keeps in localStorage."""

import json
from pathlib import Path

from browser import BrowserCase, main
from browser.case import QUIET

KEY = "arcfire.preferences.v1"
FIXTURE = Path(__file__).with_name("fixtures") / "preferences.v1.json"


class Preferences(BrowserCase):
    def setUp(self):
        super().setUp()
        self.url = self.start_web_server(*QUIET).url
        self.tab = self.new_tab("page")

    def store(self, text):
        self.tab.before_each_page(f"localStorage['{KEY}'] ??= {json.dumps(text)}")

    def assert_starts_with(self, name, volume, shake):
        self.tab.open(self.url).shows("form", name=name)
        self.tab.tap("Enter")
        self.tab.screen("playing")
        self.tab.tap("Escape")
        self.tab.shows("pause", volume=volume, shake=shake, full_screen=0)

    def test_version_1_is_read_and_a_change_is_kept_beside_what_is_unknown(self):
        stored = json.loads(FIXTURE.read_text(encoding="utf-8")) | {"from_later": "kept"}
        self.store(json.dumps(stored))
        self.assert_starts_with("Zoë", volume=35, shake=0)
        self.tab.screenshot("menu")

        self.tab.press("pause", "shake")
        self.tab.shows("pause", shake=1)
        self.tab.press("pause", "resume")
        self.tab.screen("playing")

        saved = json.loads(self.tab.evaluate(f"localStorage['{KEY}']"))
        self.assertEqual([saved[key] for key in ("shake", "volume", "from_later")],
                         ["on", "35", "kept"])
        self.tab.reload()
        self.tab.event("joined", count=1)
        self.assertTrue(self.tab.frame()["view"]["shakes"])

    def test_a_damaged_value_gives_way_to_its_default(self):
        self.store(json.dumps({"name": ["Ada"], "volume": "900", "shake": "off"}))
        self.assert_starts_with("Player", volume=70, shake=0)

    def test_damaged_storage_gives_the_defaults(self):
        self.store('{"name": "Ad')
        self.tab.before_each_page("""sessionStorage["arcfire.place.v1"] = JSON.stringify(
            {link: location.pathname + location.search, bytes: [1, "x", null]})""")
        self.assert_starts_with("Player", volume=70, shake=1)

    def test_the_game_plays_with_storage_blocked(self):
        self.tab.before_each_page("""
            for (const area of ["localStorage", "sessionStorage"])
                Object.defineProperty(window, area, {
                    get() { throw new DOMException("blocked", "SecurityError"); }});""")
        self.assert_starts_with("Player", volume=70, shake=1)


if __name__ == "__main__":
    main()
