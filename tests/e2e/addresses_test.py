"""A server with several addresses is reached at each, and a name at any of its addresses.

The script runs itself again in namespaces of its own, whose only interface is loopback. So a server
on 0.0.0.0 is open to nobody else, and the machine's /etc/hosts is left alone.
"""

import fcntl
import json
import os
import socket
import struct
import subprocess
import sys
from unittest import mock

from harness import Case, main
from harness.a2s import ask_info
from harness.releases import SKIPPED, VERSIONS, programs_of

PORT = 7777
INSIDE = "ADDRESSES_TEST_IS_INSIDE"
# The kernel would answer both from 127.0.0.1.
OTHER_ADDRESSES = ("127.0.1.1", "127.0.0.2")


class Addresses(Case):
    def serve(self, address, *options):
        server = self.start("arcfire-server", "--bind", address, "--port", PORT, "--http-port", 0,
                            *options)
        server.wait_for("its port", lambda: "listening on UDP" in server.output())
        return server

    def assert_all_play(self, programs, hosts, *options):
        path = self.folder / "report.json"
        with mock.patch.object(self, "programs", programs):
            bots = self.start("arcfire-bots", *(f"{host}:{PORT}" for host in hosts), "--bots", 4,
                              "--duration", 1, "--json", path, *options)
        self.assertEqual(bots.exit_code(), 0, bots.output())
        report = json.loads(path.read_text())
        self.assertEqual((report["bots"]["joined"], report["bots"]["dropped"]), (4, 0))

    def test_players_join_at_two_other_addresses_at_once(self):
        for batching in "on", "off":
            server = self.serve("0.0.0.0", f"--batching={batching}")
            self.assertNotIn("cannot answer from", server.output())
            for programs in filter(None, [self.programs, *map(programs_of, VERSIONS)]):
                self.assert_all_play(programs, OTHER_ADDRESSES)
            self.assertEqual(server.stop(), 0)

    def test_a_query_is_answered_from_where_it_went_and_a_broadcast_is_answered(self):
        for batching in "on", "off":
            server = self.serve("0.0.0.0", f"--batching={batching}", "--max-players", 5)
            for host in "127.0.0.1", *OTHER_ADDRESSES:
                self.assertEqual(ask_info(host, PORT), (0, 5, {host}))
            for everyone in "127.255.255.255", "255.255.255.255":
                self.assertEqual(ask_info(everyone, PORT), (0, 5, {"127.0.0.1"}))
            self.assertEqual(server.stop(), 0)

    def serve_at_last_address_of(self, name):
        hosts = self.folder / "hosts"
        hosts.write_text("".join(f"127.0.0.{last} {name}\n" for last in (2, 3, 4)))
        switch = self.folder / "nsswitch.conf"
        switch.write_text("hosts: files\n")
        settings = self.folder / "host.conf"
        settings.write_text("multi on\n")
        for path in hosts, switch, settings:
            if os.path.exists(f"/etc/{path.name}"):
                subprocess.run(["mount", "--bind", path, f"/etc/{path.name}"], check=True)
                self.addCleanup(subprocess.run, ["umount", f"/etc/{path.name}"], check=True)
        found = socket.getaddrinfo(name, PORT, type=socket.SOCK_DGRAM)
        self.assertEqual(len(found), 3)
        self.serve(found[-1][4][0])

    def test_bots_find_the_server_at_the_last_address_of_its_name(self):
        self.serve_at_last_address_of("game.test")
        self.assert_all_play(self.programs, ["game.test"])
        self.assert_all_play(self.programs, ["game.test"], "--lag", 100)

    def test_a_window_finds_the_server_at_the_last_address_of_its_name(self):
        if not (self.programs / "arcfire").exists():
            self.skipTest("the window was not built")
        self.serve_at_last_address_of("game.test")
        window = self.open_window(f"game.test:{PORT}", "Ada").wait_until_playing()
        self.assertEqual(window.stop(), 0)


def enter_namespaces():
    unshare = ["unshare", "--net", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    trial = subprocess.run([*unshare, "true"], capture_output=True, text=True, check=False)
    if trial.returncode != 0:
        print(f"SKIPPED: no server was tried on several addresses. {trial.stderr.strip()}",
              file=sys.stderr)
        sys.exit(SKIPPED)
    os.execvpe("unshare", [*unshare, sys.executable, "-B", *sys.argv], os.environ | {INSIDE: "1"})


def raise_loopback():
    set_flags, is_up = 0x8914, 1
    with socket.socket() as handle:
        fcntl.ioctl(handle, set_flags, struct.pack("16sH22x", b"lo", is_up))


def hide_other_displays():
    """Xvfb cannot tell from here which displays are in use, and would replace one's socket."""
    sockets = "/tmp/.X11-unix"
    if os.path.isdir(sockets):
        subprocess.run(["mount", "-t", "tmpfs", "tmpfs", sockets], check=True)


if __name__ == "__main__":
    if INSIDE not in os.environ:
        enter_namespaces()
    raise_loopback()
    hide_other_displays()
    main()
