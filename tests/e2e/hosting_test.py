"""What a host's surroundings do to the server: its data, its secrets, its streams and signals."""

import fcntl
import json
import os
import socket
import subprocess
import tempfile
import threading
from pathlib import Path
from types import SimpleNamespace

from harness import Case, main, wait_for
from harness.network import free_port, metrics, request, wait_for_players
from harness.process import clean_environment

TOKEN = "a-token-for-the-tests"
NOBODY = 65534


class Data(Case):
    def try_server(self, *options, environment=None):
        return self.start("arcfire-server", "--bind", "127.0.0.1", "--port", 0, "--http-port", 0,
                          *options, environment=environment)

    def test_an_unwritable_folder_is_named_with_the_uid(self):
        folder = self.enter(tempfile.TemporaryDirectory())
        os.chmod(folder, 0o555)
        uid = os.geteuid() or NOBODY
        # By its descriptor, as that user may not be able to reach the build folder.
        program = self.enter(open(self.programs / "arcfire-server", "rb")).fileno()
        server = subprocess.run(
            [f"/proc/self/fd/{program}", "--bind", "127.0.0.1", "--port", "0", "--http-port", "0",
             "--data-dir", folder], user=uid, pass_fds=[program], capture_output=True, text=True,
            timeout=30, env=clean_environment() | {"ASAN_OPTIONS": "detect_leaks=0"})
        self.assertEqual(server.returncode, 1)
        self.assertRegex(server.stderr, f"{folder} as UID {uid} .*chown")

    def test_two_servers_do_not_share_a_folder(self):
        self.start_server("--data-dir", self.folder / "data")
        self.assert_fails(self.try_server("--data-dir", self.folder / "data"), 1,
                          cause="another server", remedy="--data-dir")

    def test_a_file_that_cannot_be_understood_is_named_and_left_alone(self):
        for number, (name, text, cause, remedy) in enumerate([
            ("bans.json", '{"version": 1,\n"bans": [', "bans.json:2", "mend"),
            ("bans.json", '{"version": 1, "bans": [{"address": "x"}]}', "ban 1", "mend"),
            ("bans.json", '{"version": 3}', "version 3", "upgrade"),
            ("identity.json", "", "identity.json", "move it away"),
            ("identity.json", '{"version": 1, "secret_key": "00"}', "secret_key", "restore"),
        ]):
            data = self.folder / str(number)
            data.mkdir()
            (data / name).write_text(text)
            self.assert_fails(self.try_server("--data-dir", data), 1, cause, remedy)
            self.assertEqual((data / name).read_text(), text)

    def test_every_ban_that_was_confirmed_outlasts_a_kill_among_writes(self):
        options = "--data-dir", self.folder / "data", "--admin-token", TOKEN
        confirmed = []

        def keep_banning(server):
            try:
                while True:
                    address = f"10.0.{len(confirmed) // 256}.{len(confirmed) % 256}"
                    if request(server, "/admin/ban", {"address": address}, TOKEN)[0] == 200:
                        confirmed.append(address)
            except Exception:  # the kill can show in many ways
                return

        for round_number in range(1, 6):
            server = self.start_server(*options, http=True)
            bans = request(server, "/admin/bans", token=TOKEN)[1]["bans"]
            self.assertLessEqual(set(confirmed), {ban["address"] for ban in bans})
            banner = threading.Thread(target=keep_banning, args=[server])
            banner.start()
            wanted = len(confirmed) + round_number
            wait_for("some bans", lambda: len(confirmed) > wanted)
            self.kill(server)
            banner.join()

    def test_secrets_come_from_files_and_are_never_logged(self):
        secret = self.folder / "secret"
        secret.write_bytes(b"\xef\xbb\xbfopen # sesame\r\n")
        variables = {"ARCFIRE_PASSWORD_FILE": str(secret)}
        server = self.start_server(environment=variables)
        bots = self.start_bots(server, 1, "--password", "open # sesame", "--duration", 0.1)
        self.assertEqual(bots.exit_code(), 0, bots.output())
        self.assertIn("setting password = (hidden)", server.output())
        self.assertNotIn("sesame", server.output())

        self.assert_fails(self.try_server(environment=variables | {"ARCFIRE_PASSWORD": "x"}), 2,
                          cause="both ARCFIRE_PASSWORD and", remedy="remove one")
        secret.write_text("\n")
        self.assert_fails(self.try_server(environment=variables), 2, "is empty", "put the secret")
        secret.unlink()
        self.assert_fails(self.try_server(environment=variables), 2, "_FILE.*secret", "No such")


class Streams(Case):
    def serve(self, **streams):
        """A server whose log the test may not be able to read."""
        port, http_port = free_port(socket.SOCK_DGRAM), free_port(socket.SOCK_STREAM)
        child = subprocess.Popen(
            [self.programs / "arcfire-server", "--bind", "127.0.0.1", "--port", str(port),
             "--http-port", str(http_port), "--admin-token", TOKEN],
            env=clean_environment(), **streams)
        self.addCleanup(child.wait)
        self.addCleanup(child.kill)
        server = SimpleNamespace(address=f"127.0.0.1:{port}", http_address=f"127.0.0.1:{http_port}",
                                 child=child)

        def is_up():
            try:
                return request(server, "/healthz")[0] == 200
            except OSError:
                return False

        wait_for("the server", is_up)
        return server

    def assert_plays_sleeps_and_stops(self, server):
        bots = self.start_bots(server, 2, "--duration", 0.2)
        self.assertEqual(bots.exit_code(), 0, bots.output())
        threads = list(Path(f"/proc/{server.child.pid}/task").glob("*/status"))
        wait_for("every thread to sleep",
                 lambda: all("sleeping" in thread.read_text() for thread in threads))
        server.child.terminate()
        self.assertEqual(server.child.wait(30), 0)

    def test_closed_streams(self):
        self.assert_plays_sleeps_and_stops(self.serve(preexec_fn=lambda: os.closerange(0, 3)))

    def test_a_reader_who_has_gone(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.assert_plays_sleeps_and_stops(self.serve(stderr=writer))

    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            self.assert_plays_sleeps_and_stops(self.serve(stderr=full))

    def test_a_reader_who_stalls(self):
        for blocking in True, False:
            reader, writer = os.pipe()
            self.addCleanup(os.close, reader)
            self.addCleanup(os.close, writer)
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
            os.set_blocking(writer, blocking)
            server = self.serve(stderr=writer)
            while metrics(server)["arcfire_log_lines_dropped_total"] == 0:
                for _ in range(100):
                    request(server, "/admin/say", {"text": "x" * 200}, TOKEN)
            self.assert_plays_sleeps_and_stops(server)

    def test_json_lines_keep_a_players_text_as_text(self):
        port = free_port(socket.SOCK_DGRAM)
        server = self.start("arcfire-server", "--bind", "127.0.0.1", "--port", port,
                            "--http-port", 0, "--log-format", "json",
                            environment={"ARCFIRE_PASWORD": "x",
                                         "ARCFIRE_PORT": "tcp://10.0.0.1:1"})
        server.address = f"127.0.0.1:{port}"
        server.wait_for("its port", lambda: "listening on" in server.output())
        self.start_bots(server, 1, "--name", '","level":"\\', "--duration", 0.1).exit_code()
        self.assertEqual(server.stop(), 0)
        lines = [json.loads(line) for line in server.output().splitlines()]
        self.assertEqual({tuple(line)[:4] for line in lines},
                         {("time", "level", "message", "event")})
        self.assertIn("ARCFIRE_PASWORD", lines[0]["message"])
        quoted = r'"\",\"level\":\"\\-1" at'
        self.assertTrue(any(line["message"].startswith(quoted) for line in lines))


class Signals(Case):
    def test_after_sigterm_players_return_to_the_next_server_by_themselves(self):
        port = free_port(socket.SOCK_DGRAM)
        server = self.start_server("--port", port, http=True)
        self.seat_bots(server, 3, "--behavior", "idle")
        self.assertEqual(server.stop(), 0, server.output())
        wait_for_players(self.start_server("--port", port, http=True), 3)


if __name__ == "__main__":
    main()
