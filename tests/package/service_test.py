"""The systemd unit's start command, run for real and judged by the unit's rules for a restart."""

import configparser
import os
import shlex
import socket
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import Case, main  # noqa: E402
from harness.network import free_port  # noqa: E402
from harness.process import Process  # noqa: E402

UNIT = configparser.ConfigParser(interpolation=None)
UNIT.read_string((Path(__file__).resolve().parents[2] / "packaging/arcfire.service")
                 .read_text().replace("\\\n", " "))
SERVICE = UNIT["Service"]
# Reserved for documentation, so no machine should have it.
UNASSIGNED = "203.0.113.77"


class Service(Case):
    def command(self, key):
        """As systemd expands it, with this test's folder for the system's."""
        return [word.replace("$$", "$").replace("/etc/arcfire", "%S")
                .replace("%S", str(self.folder)) for word in shlex.split(SERVICE[key])]

    def run_command(self, command):
        path = f"{self.programs}:{os.environ['PATH']}"
        return self.adopt(Process(["env", *command], self._log_path("unit"), {"PATH": path}))

    def start_service(self, **settings):
        settings = {"bind": "127.0.0.1", "port": 0, "http_port": 0} | settings
        (self.folder / "server.ini").write_text(
            "".join(f"{key} = {value}\n" for key, value in settings.items()))
        return self.run_command(self.command("ExecStart"))

    def is_restarted(self, process, cause):
        exit_code = process.exit_code()
        self.assertIn(cause, process.output())
        return str(exit_code) not in SERVICE["RestartPreventExitStatus"].split()

    def test_restarts_pause_and_never_run_out(self):
        self.assertEqual(SERVICE["Restart"], "always")
        self.assertGreaterEqual(int(SERVICE["RestartSec"]), 1)
        self.assertEqual(UNIT["Unit"]["StartLimitIntervalSec"], "0")

    def test_a_busy_port_is_tried_again(self):
        listener = self.enter(socket.create_server(("127.0.0.1", 0)))
        tcp_port = listener.getsockname()[1]
        for settings in ({"port": self.hold_port()}, {"http_port": tcp_port},
                         {"web": "on", "web_port": tcp_port}):
            with self.subTest(settings):
                self.assertTrue(self.is_restarted(self.start_service(**settings), "is in use"))

    def test_an_address_that_is_not_assigned_yet_is_tried_again(self):
        if Path("/proc/sys/net/ipv4/ip_nonlocal_bind").read_text().strip() != "0":
            self.skipTest("this system lets a program bind any address")
        for settings in ({"bind": UNASSIGNED}, {"http_bind": UNASSIGNED, "http_port": 7778},
                         {"web": "on", "web_bind": UNASSIGNED}):
            with self.subTest(settings):
                server = self.start_service(**settings)
                self.assertTrue(self.is_restarted(server, "no such address"))

    def test_a_bind_name_that_does_not_resolve_yet_is_tried_again(self):
        # The label is too long for DNS, so the look-up fails without a query.
        name = "x" * 64 + ".invalid"
        for key in "bind", "http_bind":
            with self.subTest(key):
                server = self.start_service(**{key: name})
                self.assertTrue(self.is_restarted(server, "cannot find the host"))

    def test_a_bad_setting_is_not_tried_again(self):
        for key in "port", "no_such_key":
            with self.subTest(key):
                self.assertFalse(self.is_restarted(self.start_service(**{key: "many"}), key))

    def test_the_reload_command_finds_the_server_which_gets_the_stop_signal_itself(self):
        server = self.start_service(http_port=free_port(socket.SOCK_STREAM))
        server.wait_for("its runtime file", (self.folder / "arcfire/running.json").exists)
        *control, verb = self.command("ExecReload")
        self.assertEqual(verb, "reload")
        health = [*control, "health"]
        server.wait_for("its health", lambda: self.run_command(health).exit_code() == 0)
        self.assertEqual(server.stop(), 0, server.output())


if __name__ == "__main__":
    main()
