"""A stand-in for Agones's sidecar, which holds the server to the same contract."""

import http.server
import json
import threading
import time

# As in a cluster, a call is answered at once and takes effect later.
LAG_SECONDS = 0.3
NEXT_STATES = {"/ready": ("RequestReady", "Ready"), "/allocate": ("Allocated",),
               "/shutdown": ("Shutdown",), "/health": ()}


class Sidecar:
    def __init__(self, port, counters=("players",)):
        self.port = port
        self.state = "Scheduled"
        self.annotations = {}
        self.counters = {name: (0, 1) for name in counters}
        self.calls = []
        self.breaches = []
        self.delay_seconds = 0
        self.forgets = set()
        self._server = None

    def count(self, path):
        return self.calls.count(path)

    def start(self):
        sidecar = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, reply = sidecar._handle(self.command, self.path, body)
                time.sleep(sidecar.delay_seconds)
                text = json.dumps(reply).encode()
                try:
                    self.send_response(status)
                    self.send_header("Content-Length", str(len(text)))
                    self.end_headers()
                    self.wfile.write(text)
                except ConnectionError:
                    pass

            do_GET = do_POST = do_PATCH = answer

            def log_message(self, *_):
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def allocate(self):
        """As a GameServerAllocation does."""
        self.state = "Allocated"
        self.annotations["agones.dev/last-allocated"] = str(time.time())

    def _breach(self, status, message):
        self.breaches.append(message)
        return status, {"code": 3, "message": message}

    def _pass_through(self, states):
        for state in states:
            time.sleep(LAG_SECONDS)
            self.state = state

    def _signal(self, path):
        if path == "/ready" and self.state == "Allocated":
            self._breach(200, "/ready took an allocated server back")
        if path == "/allocate" and self.state not in ("Ready", "Allocated"):
            self._breach(200, f"/allocate while {self.state}")
        if path in self.forgets:
            self.forgets.remove(path)
        else:
            threading.Thread(target=self._pass_through, args=(NEXT_STATES[path],)).start()
        return 200, {}

    def _set_counter(self, name, request):
        if name not in self.counters:
            return 500, {"code": 2, "message": f"counter not found: {name}"}
        if sorted(request) != ["capacity", "count"] or not all(
                isinstance(value, str) and value.isdigit() for value in request.values()):
            return self._breach(400, f"a bad counter: {request}")
        count, capacity = int(request["count"]), int(request["capacity"])
        if count > capacity:
            return self._breach(500, f"out of range: {request}")
        self.counters[name] = count, capacity
        return 200, request

    def _handle(self, method, path, body):
        self.calls.append(path)
        if (method, path) == ("GET", "/gameserver"):
            return 200, {"object_meta": {"annotations": self.annotations},
                         "status": {"state": self.state}}
        try:
            request = json.loads(body)
        except ValueError:
            return self._breach(400, f"{path} had no JSON body")
        if method == "POST" and path in NEXT_STATES and request == {}:
            return self._signal(path)
        if method == "PATCH" and path.startswith("/v1beta1/counters/"):
            return self._set_counter(path.rpartition("/")[2], request)
        return self._breach(404, f"{method} {path} {request}")
