"""Replays in a browser: a round's, from its links, and a player's own, as a download."""

from urllib.parse import urlsplit

from browser import PHONE, BrowserCase, main


def wait_until_replaying(tab, name):
    tab.screen("replay", lambda screen: screen["replay"]["followed"] == name
               and screen["replay"]["tick"] > 0 and screen["replay"]["things"] > 0)


class Replay(BrowserCase):
    def test_a_round_plays_from_its_links_and_a_recording_from_its_download(self):
        server = self.start_web_server(
            "--data-dir", self.short_folder(), "--record", "--preset", "survival",
            "--player-health", 1, "--first-wave-size", 30, "--spawn-clearance", 1,
            "--first-wave", 0.5, "--chaser-first-wave", 1, "--scoreboard-time", 120)
        page = self.join_page(server.url, "Ada", PHONE)
        downloads = self.short_folder()
        self.browser.call("Browser.setDownloadBehavior", behavior="allow",
                          downloadPath=str(downloads))
        page.tap("F9")
        page.screen("playing", lambda screen: "replay" in screen["items"], recording=True)
        page.event("snapshot", nth=len(page.lines("snapshot")) + 10)
        page.tap("F9")
        [download] = page.wait_for("the download", lambda: list(downloads.glob("*.arcreplay")))

        page.press("playing", "replay")
        [opened] = page.wait_for("a new tab", lambda: [
            target for target in self.browser.call("Target.getTargets")["targetInfos"]
            if "?replay=" in target["url"]])
        self.browser.call("Target.closeTarget", targetId=opened["targetId"])

        page.open(server.url + "leaderboard")
        watch = "[...document.links].find(link => link.textContent == 'Watch')"
        self.assertEqual(page.evaluate(watch + ".href"), opened["url"])
        page.evaluate(f"{watch}.href += '&trace=1'; {watch}.click()", gesture=True)
        wait_until_replaying(page, "Ada")
        page.press("replay", "faster")
        page.screen("replay", lambda screen: screen["replay"]["speed"] == 2)
        page.screenshot("round")

        name = urlsplit(opened["url"]).query.removeprefix("replay=")
        page.open(server.url, replay="../leaderboard?")
        page.screen("replay_failed", lambda screen: "no replay can have" in screen["message"])
        page.open(server.url, replay="1999" + name[4:])
        page.screen("replay_failed", lambda screen: "is not on this server" in screen["message"])
        page.excuse_errors("404")
        page.screenshot("missing")

        for kind in "dragEnter", "dragOver", "drop":
            page.call("Input.dispatchDragEvent", type=kind, x=100, y=100,
                      data={"items": [], "files": [str(download)], "dragOperationsMask": 1})
        wait_until_replaying(page, "Ada")


if __name__ == "__main__":
    main()
