"""A stand-in for Agones's sidecar, which holds the server to the same contract."""

import contextlib
import http.server
import itertools
import json
import threading
import time

# As in a cluster, a call is answered at once and takes effect later.
LAG_SECONDS = 0.3
NEXT_STATES = {"/ready": ("RequestReady", "Ready"), "/allocate": ("Allocated",),
               "/shutdown": ("Shutdown",), "/health": ()}


def counter_as_json(counter):
    return {"count": str(counter[0]), "capacity": str(counter[1])}


class Sidecar:
    """`counters` holds each count and capacity as the GameServer has them, which is what the
    allocator sees. The server's changes wait in a batch, and are applied on top of whatever the
    allocator has done by then."""

    def __init__(self, port, counters=("players",)):
        self.port = port
        self.state = "Scheduled"
        self.annotations = {}
        self.labels = {"arcfire-outdated": "false"}
        self.counters = {name: (0, 1000) for name in counters}
        self.batch = {}
        self._batch_is_held = False
        self._lock = threading.RLock()
        self.calls = []
        self.breaches = []
        self.delay_seconds = 0
        self.forgets = set()
        # Added to each reading of a counter. The real sidecar can answer with the count from before
        # a batch that it has just applied.
        self.reading_errors = itertools.repeat(0)
        self._server = None

    def count(self, path):
        return self.calls.count(path)

    def start(self):
        sidecar = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                with sidecar._lock:
                    status, reply = sidecar._handle(self.command, self.path, body)
                    text, delay = json.dumps(reply).encode(), sidecar.delay_seconds
                time.sleep(delay)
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

    def allocate(self, *rooms):
        """As GameServerAllocations do, one for each number of places, with no call of the server's
        between them. Like one that selects by the counter alone, each needs only free places.
        Gives whether all found them."""
        with self._lock:
            for places in rooms or [0]:
                count, capacity = self.counters["players"]
                if capacity - count < places:
                    return False
                self.counters["players"] = count + places, capacity
                self._enter("Allocated")
            return True

    def mark_outdated(self):
        """As a Fleet's allocationOverflow does."""
        with self._lock:
            self.labels["arcfire-outdated"] = "true"

    @contextlib.contextmanager
    def batch_held(self):
        """As while Kubernetes is slow to take the sidecar's writes."""
        self._batch_is_held = True
        yield
        self._batch_is_held = False
        self._apply_batch()

    def _enter(self, state):
        with self._lock:
            if state == "Allocated":
                self.annotations["agones.dev/last-allocated"] = str(time.time_ns())
            self.state = state

    def _breach(self, status, message):
        self.breaches.append(message)
        return status, {"code": 3, "message": message}

    def _pass_through(self, states):
        for state in states:
            time.sleep(LAG_SECONDS)
            self._enter(state)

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

    def _after_batch(self, name):
        count, capacity = self.counters[name]
        changes = self.batch.get(name, {})
        capacity = changes.get("capacity", capacity)
        count = changes.get("count", count) + changes.get("countDiff", 0)
        return min(max(count, 0), capacity), capacity

    def _apply_batch(self):
        with self._lock:
            if not self._batch_is_held:
                self.counters.update({name: self._after_batch(name) for name in self.batch})
                self.batch = {}

    def _change_counter(self, name, request):
        if not set(request) <= {"capacity", "count", "countDiff"} or not all(
                isinstance(value, str) and value.lstrip("-").isdigit()
                for value in request.values()):
            return self._breach(400, f"a bad counter: {request}")
        asked = {key: int(value) for key, value in request.items()}
        earlier = self.batch.get(name, {})
        changes = earlier | asked
        if "count" not in asked:
            changes["countDiff"] = earlier.get("countDiff", 0) + asked.get("countDiff", 0)
        else:
            changes["countDiff"] = asked.get("countDiff", 0)
        count, capacity = self.counters[name]
        count = changes.get("count", count) + changes["countDiff"]
        moves_count = "count" in asked or asked.get("countDiff")
        if moves_count and not 0 <= count <= changes.get("capacity", capacity):
            return 500, {"code": 2, "message": f"out of range: {request}"}
        self.batch[name] = changes
        threading.Timer(LAG_SECONDS, self._apply_batch).start()
        return 200, {"name": name, **counter_as_json(self._after_batch(name))}

    def _handle(self, method, path, body):
        self.calls.append(path)
        if (method, path) == ("GET", "/gameserver"):
            counters = {name: counter_as_json(counter) for name, counter in self.counters.items()}
            return 200, {"object_meta": {"annotations": self.annotations, "labels": self.labels},
                         "status": {"state": self.state, "counters": counters}}
        folder, _, name = path.rpartition("/")
        if folder == "/v1beta1/counters" and name not in self.counters:
            return 500, {"code": 2, "message": f"counter not found: {name}"}
        if (method, folder) == ("GET", "/v1beta1/counters"):
            count, capacity = self._after_batch(name)
            error = next(self.reading_errors)
            return 200, {"name": name, **counter_as_json((count + error, capacity + error))}
        try:
            request = json.loads(body)
        except ValueError:
            return self._breach(400, f"{path} had no JSON body")
        if method == "POST" and path in NEXT_STATES and request == {}:
            return self._signal(path)
        if (method, folder) == ("PATCH", "/v1beta1/counters"):
            return self._change_counter(name, request)
        return self._breach(404, f"{method} {path} {request}")
