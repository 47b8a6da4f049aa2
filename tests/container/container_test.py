"""Builds the image and takes it through a host's day with Compose. It needs a Docker engine.

Usage: container_test.py PROGRAMS_FOLDER
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "e2e"))

from harness import wait_for  # noqa: E402
from harness.network import free_game_port  # noqa: E402
from harness.process import clean_environment  # noqa: E402

SKIPPED = 77
PROJECT = f"arcfire-test-{os.getpid()}"
IMAGE = "arcfire-test"
PORT = free_game_port()
ENVIRONMENT = clean_environment() | {
    "COMPOSE_PROJECT_NAME": PROJECT, "COMPOSE_FILE": str(ROOT / "docker" / "compose.yaml"),
    "IMAGE": IMAGE, "PUBLISH_ON": "127.0.0.1", "BOTS": "4", "ARCFIRE_PORT": str(PORT),
    "ARCFIRE_ADMIN_TOKEN": "a-token-for-the-tests",
}


def attempt(*command):
    return subprocess.run([str(word) for word in command], env=ENVIRONMENT, text=True, timeout=1800,
                          stdin=subprocess.DEVNULL, capture_output=True)


def run(*command):
    result = attempt(*command)
    if result.returncode != 0:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout.strip()


def compose(*words):
    has_plugin = attempt("docker", "compose", "version").returncode == 0
    return run(*(["docker", "compose"] if has_plugin else ["docker-compose"]), "--profile", "load",
               *words)


def inspect(name):
    return json.loads(run("docker", "inspect", name))[0]


def is_healthy(container):
    # Without systemd, Podman runs a health check only when it is asked to.
    if "Podman" in run("docker", "version") and shutil.which("podman"):
        attempt("podman", "healthcheck", "run", container)
    return inspect(container)["State"]["Health"]["Status"] == "healthy"


def ask(container, *words):
    return json.loads(run("docker", "exec", container, "arcfire-ctl", *words, "--json"))


def fetch(path):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{PORT}/{path}", timeout=30) as file:
        return file.read()


class Image(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        # The host's network, as some engines' own cannot reach the package mirror.
        run("docker", "build", "--network", "host", "-f", ROOT / "docker" / "Dockerfile",
            "-t", IMAGE,
            ROOT)

    def start(self, *words):
        container = run("docker", "run", "--detach", "--read-only", "--cap-drop", "ALL",
                        "--network", "none", *words)
        self.addCleanup(attempt, "docker", "rm", "--force", "--volumes", container)
        return container

    def test_it_is_under_15_mb(self):
        print(f"{inspect(IMAGE)['Size'] / 1e6:.1f} MB", end=" ... ", flush=True)
        self.assertLess(inspect(IMAGE)["Size"], 15e6)

    def test_it_runs_under_any_uid_and_its_health_check_follows_a_changed_port(self):
        container = self.start("--user", "4242:4242", IMAGE, "--http-port", 9000)
        wait_for("health", lambda: is_healthy(container))

    def test_an_unwritable_volume_is_named_with_the_uid(self):
        container = self.start("--user", 4242, "--volume", f"{ROOT / 'docs'}:/data:ro", IMAGE)
        self.assertEqual(run("docker", "wait", container), "1")
        self.assertRegex(attempt("docker", "logs", container).stderr, "/data as UID 4242")

    def test_it_reads_a_utf16_configuration_in_either_byte_order(self):
        for encoding in "utf-16-le", "utf-16-be":
            with self.subTest(encoding=encoding), tempfile.NamedTemporaryFile() as config:
                Path(config.name).write_text("\ufeffname = Zoë's den\r\n", encoding=encoding)
                os.chmod(config.name, 0o644)
                printed = run("docker", "run", "--rm", "--network", "none", "--volume",
                              f"{config.name}:/server.ini:ro", IMAGE, "--config", "/server.ini",
                              "--check-config")
                self.assertIn('name = "Zoë\'s den"', printed)

    def test_the_readmes_command_serves_the_page_and_takes_players_over_both_protocols(self):
        command = re.search(r"^docker run --rm (.+)$", (ROOT / "README.md").read_text(), re.M)[1]
        words = command.replace("-p 7777:", f"-p 127.0.0.1:{PORT}:").replace("arcfire", IMAGE)
        server = run("docker", "run", "--detach", *words.split())
        self.addCleanup(attempt, "docker", "rm", "--force", "--volumes", server)
        wait_for("health", lambda: is_healthy(server))

        module = re.search(r"arcfire-\w+\.wasm", fetch("").decode())[0]
        self.assertEqual(fetch(module)[:4], b"\0asm")
        for scheme, transport in ("udp", "udp"), ("ws", "websocket"):
            with self.subTest(scheme=scheme), tempfile.NamedTemporaryFile() as report:
                run(PROGRAMS / "arcfire-bots", f"{scheme}://127.0.0.1:{PORT}", "--bots", 2,
                    "--duration", 2, "--json", report.name)
                [target] = json.load(report)["targets"]
                self.assertEqual(target["transport"], transport)
                self.assertGreater(target["snapshots"]["received"], 0)

    def test_play_ban_restart_and_stop(self):
        self.addCleanup(compose, "down", "--volumes", "--timeout", 5)
        compose("up", "--detach", "--no-build")
        server = compose("ps", "--quiet", "arcfire")
        wait_for("health", lambda: is_healthy(server))
        wait_for("the bots", lambda: ask(server, "status")["players"] == 4)
        key = ask(server, "status")["public_key"]

        bots = [PROGRAMS / "arcfire-bots", f"127.0.0.1:{PORT}", "--name", "guest"]
        run(*bots, "--bots", 2, "--duration", 1)
        self.assertIn(b".wasm", fetch(""))
        guest = subprocess.Popen([*bots, "--duration", "60"], stdout=subprocess.DEVNULL,
                                 stderr=subprocess.PIPE, text=True)
        self.addCleanup(guest.kill)
        wait_for("the guest", lambda: ask(server, "status")["players"] == 5)
        banned = ask(server, "ban", "guest-1")["banned"]
        self.assertIn("banned your address", guest.communicate(timeout=30)[1])

        compose("restart", "--no-deps", "--timeout", 5, "arcfire")
        wait_for("health", lambda: is_healthy(server))
        wait_for("the bots to return", lambda: ask(server, "status")["players"] == 4)
        self.assertEqual(ask(server, "status")["public_key"], key)
        self.assertEqual([ban["address"] for ban in ask(server, "bans")["bans"]], [banned])
        self.assertIn("banned your address", attempt(*bots, "--duration", 1).stderr)

        compose("stop", "--timeout", 5, "arcfire")
        self.assertEqual(inspect(server)["State"]["ExitCode"], 0)


if __name__ == "__main__":
    if not shutil.which("docker") or attempt("docker", "info").returncode != 0:
        print("SKIPPED: no Docker engine answers, so the image was NOT built or tested.")
        sys.exit(SKIPPED)
    PROGRAMS = Path(sys.argv[1])
    unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[2:]])
