"""Solo and Host in the real window: the server that they start, and how it ends."""

import os
import signal
import socket
import subprocess
from pathlib import Path

from harness import Case, main
from harness.network import free_game_port
from harness.process import has_ended, wait_for
from harness.window import children_of, sights


def listening_addresses(pid):
    """The local addresses of a process's sockets, as /proc/net writes them."""
    inodes = {link.readlink().name for link in Path(f"/proc/{pid}/fd").iterdir()}
    rows = [line.split() for table in ("udp", "udp6", "tcp", "tcp6")
            for line in Path(f"/proc/net/{table}").read_text().splitlines()[1:]]
    return {row[1].split(":")[0] for row in rows if f"socket:[{row[9]}]" in inodes}


class OwnGame(Case):
    def test_solo_plays_with_bots_pauses_and_leaves_nothing_after_a_crash(self):
        window = self.launch("ada", "--name", "Ada")
        window.screen("title", focus="solo")
        window.screenshot("title")
        window.tap("Return")
        for count in "1 bot", "2 bots":
            window.press("setup", "bots", 0.95)
            window.shows("setup", bots=count)
        window.screenshot("setup")
        window.press("setup", "start")
        window.frame("a wave with two bots", lambda frame: frame["room"]["wave"] > 0
                     and len(sights(frame, kind="player")) == 3)
        self.assertEqual(window.frame()["campaign"]["difficulty"], "normal")
        children = children_of(window.pid)
        self.assertEqual(sorted(children), ["arcfire-bots", "arcfire-server"])
        self.assertEqual(listening_addresses(children["arcfire-server"]), {"0100007F"})

        self.assertNotIn("invite", window.pause()["items"])
        window.frame("the pause", lambda frame: frame["room"]["stage"] == "paused")
        window.screenshot("paused")
        still = window.frame()["sights"]
        for _ in range(5):
            self.assertEqual(window.frame()["sights"], still)
        window.tap("Escape")
        window.frame("the game to go on", lambda frame: frame["sights"] != still)

        self.kill(window)
        wait_for("its children to end", lambda: all(map(has_ended, children.values())))

    def test_solo_can_choose_its_rules_and_outlives_a_crash_of_its_server(self):
        window = self.launch("ada")
        window.press("title", "solo")
        window.press("setup", "game", 0.6)
        window.press("setup", "difficulty", 0.95)
        window.shows("setup", game="Survival", difficulty="Hard")
        window.press("setup", "rules")
        window.shows("room", **{"set:mode": "Survival", "set:difficulty": "Hard"})
        items = window.screen("room")["items"]
        self.assertIn("set:difficulty", items)
        self.assertEqual(items.keys() & {"set:players", "set:public", "set:locked"}, set())
        self.assertEqual(window.frame()["room"]["name"], "Solo")
        window.press("room", "set:map", 0.95)
        window.shows("room", **{"set:map": "Caldera"})
        window.screenshot("rules")
        window.press("room", "back")
        self.assertEqual(list(window.screen("playing")["items"]), ["ready", "room"])
        window.tap("r")
        window.event("wave")
        self.assertNotIn("campaign", window.frame())
        self.assertEqual(window.frame()["room"]["map"]["title"], "Caldera")
        os.kill(children_of(window.pid)["arcfire-server"], signal.SIGKILL)
        self.assertIn("has stopped", window.screen("setup", focus="start")["message"])
        window.tap("Return")
        window.event("joined", nth=2)

    def test_host_takes_another_port_and_a_desktop_guest_joins_by_its_qr_code(self):
        taken = self.enter(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        host = self.launch("ada", "--name", "Ada", "--host-bind", f"127.0.0.1:{port}")
        host.press("title", "host")
        host.press("setup", "start")
        link = host.screen("invite")["message"]
        self.assertRegex(link, rf"\Ahttp://127\.0\.0\.1:(?!{port}/)\d+/\?room=Ada%27s%20room\Z")
        host.screenshot("invite")
        picture = self.folder / "ada-invite.png"
        read = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", picture],
                              capture_output=True, text=True, timeout=60, check=True)
        self.assertEqual(read.stdout.strip(), link)

        guest = self.launch("bob", "--name", "Bob")
        guest.open_form()
        guest.tap("Tab")
        guest.type(link + "\n")
        guest.frame("the lobby", lambda frame: frame["room"].get("stage") == "gathering"
                    and frame["room"]["name"] == "Ada's room")
        guest.screen("playing")
        guest.tap("r")
        host.press("invite", "back")
        host.frame("Bob to be ready", lambda frame: frame["room"]["stage"] == "waiting")
        host.screenshot("lobby")
        host.press("playing", "ready")
        guest.event("stage", stage="wave")

        children = children_of(host.pid)
        host.pause()
        host.press("pause", "leave")
        host.screen("title")
        self.assertTrue(all(map(has_ended, children.values())))
        self.assertEqual(guest.event("lost")["reason"], "shutdown")
        self.assertNotIn("Ada", self.preferences_path("bob").read_text())

    def test_a_hosts_password_keeps_strangers_off_the_whole_server(self):
        address = f"127.0.0.1:{free_game_port()}"
        host = self.launch("ada", "--name", "Ada", "--host-bind", address)
        host.press("title", "host")
        host.press("setup", "password")
        host.screen("setup", focus="password")
        host.type("open sesame")
        host.press("setup", "bots", 0.95)
        host.shows("setup", bots="1 bot")
        host.press("setup", "start")
        host.frame("the bot", lambda frame: len(frame["room"]["members"]) == 2)

        display = self.start_display()
        stranger = self.open_window(address, "Eve", "--room", "den", "--exit-on-error",
                                    display=display)
        self.assert_fails(stranger, 1, "needs a password", "Ask its host")
        guest = self.open_window(address, "Bob", "--password", "open sesame", display=display)
        guest.wait_until_playing()
        self.assertEqual(guest.frame()["room"]["name"], "Ada's room")


if __name__ == "__main__":
    main()
