"""The identity that the page keeps in localStorage."""

import json
from pathlib import Path

from browser import PHONE_UPRIGHT, BrowserCase, main
from browser.case import QUIET
from browser.chromium import HOST
from harness.network import request

KEY = "arcfire.identity.v1"
FIXTURE = Path(__file__).with_name("fixtures") / "identity.v1.json"
FIXTURE_FINGERPRINT = "265d-732c-c182-b962"
TOKEN = "a-token-for-the-tests"


class Identity(BrowserCase):
    def test_two_tabs_share_one_and_version_1_is_read(self):
        server = self.start_server("--web", *QUIET, "--admin-token", TOKEN, http=True)
        url = f"http://{HOST}:{server.web_address.split(':')[1]}/"

        def identities():
            players = request(server, "/admin/players", token=TOKEN)[1]["players"]
            return {player["name"]: player["identity"] for player in players}

        self.join_page(url, "Ada", title="ada")
        self.join_page(url, "Bob", title="bob", room="den")
        self.assertRegex(identities()["Ada"], r"\A[0-9a-f-]{19}\Z")
        self.assertEqual(identities()["Ada"], identities()["Bob"])

        tab = self.new_tab("cy", PHONE_UPRIGHT)
        tab.before_each_page(f"localStorage['{KEY}'] = {json.dumps(FIXTURE.read_text())}")
        tab.open(url, name="Cy").wait_until_playing()
        self.assertEqual(identities()["Cy"], FIXTURE_FINGERPRINT)
        tab.tap("Escape")
        tab.screen("pause")
        tab.screenshot("menu")


if __name__ == "__main__":
    main()
