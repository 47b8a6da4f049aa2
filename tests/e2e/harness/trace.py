"""Reads the trace of the game's client, which is the same on the desktop and in a browser."""

import json


class TracedClient:
    """What a client heard and showed. The class that mixes this in provides `wait_for`."""

    def follow_trace(self, path):
        self._trace_path = path
        self._trace_path.touch()
        self._bytes_read = 0
        self._lines = []

    def lines(self, line_type, **fields):
        """The trace's lines so far that have this type and these fields."""
        with open(self._trace_path, "rb") as trace:
            trace.seek(self._bytes_read)
            whole_lines, newline, _ = trace.read().rpartition(b"\n")
        self._bytes_read += len(whole_lines) + len(newline)
        self._lines += map(json.loads, whole_lines.splitlines())
        wanted = (fields | {"type": line_type}).items()
        return [line for line in self._lines if wanted <= line.items()]

    def event(self, event_type, nth=1, **fields):
        """Waits until there has been an nth such event, and gives it."""
        what = f"{event_type} event {nth} with {fields}"
        return self.wait_for(what, lambda: self.lines(event_type, **fields)[nth - 1:])[0]

    def frame(self, what="a frame", condition=lambda frame: True):
        """Waits for a frame, later than any so far, that meets the condition."""
        seen = len(self.lines("frame"))
        return self.wait_for(what, lambda: list(filter(condition, self.lines("frame")[seen:])))[0]

    def screen(self, name, condition=lambda screen: True, **fields):
        """Waits for the window to be on this screen, in a line later than any so far."""
        seen = len(self.lines("screen"))
        wanted = (fields | {"screen": name}).items()
        return self.wait_for(f"the {name} screen with {fields}", lambda: [
            line for line in self.lines("screen")[seen:]
            if wanted <= line.items() and condition(line)])[0]

    def shows(self, name, /, **values):
        """Waits for this screen's items to have these values."""
        return self.screen(name, lambda screen: all(
            screen["items"].get(item, {}).get("value") == value for item, value in values.items()))

    def wait_until_playing(self):
        frame = self.frame("the join", lambda frame: frame["phase"] == "playing")
        self.number = frame["room"]["own_number"]
        return self
