"""The campaign on a phone."""

from browser import PHONE, BrowserCase, main

# A pick follows the second boss, which falls to a few hits.
WEAK_BOSS = ["--preset", "campaign", "--start-wave", 10, "--first-wave", 0.1, "--invulnerable",
             "--enemy-health", 1, "--first-wave-size", 0, "--wave-growth", 0, "--arena-walls", 0,
             "--arena-crates", 0, "--arena-width", 21, "--arena-height", 21]


class Campaign(BrowserCase):
    def test_a_thumb_beats_a_boss_and_picks_a_card(self):
        ada = self.join_page(self.start_web_server(*WEAK_BOSS).url, "Ada", PHONE)
        ada.frame("the boss", lambda frame: "boss" in frame["campaign"])
        ada.screenshot("boss")

        def shoot():
            frame = ada.frame()
            if boss := frame["campaign"].get("boss"):
                # A thumb drags the bolt's stick to its rim, towards the boss.
                x, y = ada.pixel_of(boss["at"])
                way = x - PHONE.width / 2, y - PHONE.height / 2
                share = 64 / max(abs(way[0]), abs(way[1]), 1)
                bolt = ada.control("bolt")
                ada.touch(1, *bolt)
                ada.touch(1, bolt[0] + way[0] * share, bolt[1] + way[1] * share)
                ada.frame()
                ada.frame()
                ada.lift(1)
            return frame["campaign"]["stage"] != "boss"

        ada.wait_for("the boss to fall", shoot)
        ada.screen("playing", armed=True)
        offer = ada.frame()["campaign"]["build"]["offer"]
        ada.screenshot("cards")
        ada.press("playing", "card:3")
        ada.press("playing", "bullet:7")
        upgrade = ada.event("upgrade")
        self.assertEqual((upgrade["upgrade"], upgrade["count"]), (offer[2], 6))


if __name__ == "__main__":
    main()
