"""Runs Chromium, and speaks the DevTools protocol to it over a pair of pipes."""

import itertools
import json
import os
import shutil
import tempfile
import threading

from harness.process import Process

# Not localhost, which a browser trusts more than it does a friend's plain HTTP link.
HOST = "game.test"

FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--mute-audio",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--disable-quic", "--no-proxy-server", "--disable-dev-shm-usage",
    # No other name resolves, so nothing can leave the machine.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    # WebGL on a machine with no graphics card.
    "--enable-unsafe-swiftshader",
]


class Chromium(Process):
    def __init__(self, log_path, *flags):
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._numbers = itertools.count(1)
        self._replies = {}
        self.listeners = {}
        its_input, our_output = os.pipe()
        our_input, its_output = os.pipe()
        command = [shutil.which("chromium") or "chromium", *FLAGS, *flags,
                   f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        # Chromium wants the pipes as descriptors 3 and 4, and ours may be any numbers.
        shuffle = f'exec "$@" 100<&{its_input} 101>&{its_output} 3<&100 4>&101'
        super().__init__(["bash", "-c", shuffle, "bash", *command], log_path,
                         {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "HOME": self._profile.name},
                         pass_fds=(its_input, its_output))
        os.close(its_input)
        os.close(its_output)
        self._output = open(our_output, "wb")
        threading.Thread(target=self._read, args=[our_input], daemon=True).start()

    def _read(self, descriptor):
        rest = b""
        with open(descriptor, "rb", buffering=0) as pipe:
            while chunk := pipe.read(1 << 20):
                *messages, rest = (rest + chunk).split(b"\0")
                for message in map(json.loads, messages):
                    if "id" in message:
                        self._replies[message["id"]] = message
                    elif listener := self.listeners.get(message.get("sessionId")):
                        listener(message["method"], message["params"])

    def post(self, method, session=None, /, **params):
        """Sends a command, and gives the number that its reply will have."""
        message = {"id": next(self._numbers), "method": method, "params": params}
        if session:
            message["sessionId"] = session
        self._output.write(json.dumps(message).encode() + b"\0")
        self._output.flush()
        return message["id"]

    def call(self, method, session=None, /, **params):
        """Sends a command, and waits for its result."""
        number = self.post(method, session, **params)
        reply = self.wait_for(f"the reply to {method}", lambda: self._replies.pop(number, None))
        assert "error" not in reply, f"{method} failed: {reply['error']}"
        return reply["result"]

    def stop(self):
        try:
            return super().stop()
        finally:
            self._output.close()
            self._profile.cleanup()
