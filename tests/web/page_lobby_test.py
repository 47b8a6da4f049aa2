"""A game night: a window hosts, and a browser is its guest."""

from urllib.parse import parse_qsl, urlsplit

from browser import PHONE, BrowserCase, main
from browser.case import member, wait_for_member
from browser.chromium import HOST
from harness.network import free_game_port
from harness.process import has_ended, wait_for
from harness.window import children_of


class Lobby(BrowserCase):
    def test_a_guest_joins_a_host_by_the_link_readies_up_and_is_removed(self):
        host = self.launch("ada", "--name", "Ada", "--host-bind", f"127.0.0.1:{free_game_port()}")
        host.press("title", "host")
        host.press("setup", "start")
        link = urlsplit(host.screen("invite")["message"])
        host.press("invite", "back")

        guest = self.open_page(f"http://{HOST}:{link.port}/", PHONE, **dict(parse_qsl(link.query)))
        guest.screen("form", focus="name")
        guest.commit("Bob")
        guest.press("form", "join")
        guest.wait_until_playing()
        guest.screen("playing", lambda screen: "ready" in screen["items"])
        guest.press("playing", "ready")
        number = wait_for_member(host, "Bob", ready=True)["number"]
        guest.screenshot("lobby")
        guest.press("playing", "invite")
        self.assertEqual(urlsplit(guest.screen("invite")["message"]).query, link.query)
        guest.screenshot("invite")

        host.press("playing", "room")
        host.press("room", "players")
        host.press("players", f"remove:{number}")
        host.shows("players", **{f"remove:{number}": "SURE?"})
        host.press("players", f"remove:{number}")
        self.assertIn("removed you", guest.screen("form")["message"])
        guest.screenshot("removed")
        host.frame("Bob to be gone", lambda frame: not member(frame, "Bob"))
        guest.press("form", "join")
        self.assertEqual(guest.event("ended", nth=2)["reason"], "removed")

        [server] = children_of(host.pid).values()
        self.kill(host)
        wait_for("the server to end", lambda: has_ended(server))


if __name__ == "__main__":
    main()
