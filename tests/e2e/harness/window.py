"""The real game window, driven through X and watched through its --trace."""

from pathlib import Path

from .display import HEIGHT, WIDTH
from .process import Process
from .trace import TracedClient

PIXELS_PER_UNIT = 32
LEFT, RIGHT = 1, 3


def window_environment(display):
    return {
        "DISPLAY": display.name,
        # Xvfb has no graphics card, and imitating one would take every core.
        "SDL_RENDER_DRIVER": "software",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_AUDIODRIVER": "dummy",
        # Keeps SDL off the user's session bus, where it would stop the screen saver.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }


class Window(Process, TracedClient):
    """Has a display to itself, so that it always holds the keyboard and the mouse."""

    def __init__(self, command, log_path, display, environment):
        self.display = display
        self._size = WIDTH, HEIGHT
        self.follow_trace(log_path.with_suffix(".jsonl"))
        options = ["--trace", self._trace_path, "--max-fps", 30]
        # By default the form broadcasts, and a test must send only to loopback.
        lan = command[command.index("--lan") + 1] if "--lan" in command else "off"
        assert lan == "off" or lan.startswith("127."), f"{lan} is not on loopback"
        options += ["--lan", lan]
        super().__init__(command + options, log_path, window_environment(display) | environment)

    # What it showed.

    def pixel_of(self, point):
        """Where the rules put a point of the world in this window, as the camera is now."""
        width, height = self._size
        scale = PIXELS_PER_UNIT * min(width / WIDTH, height / HEIGHT)
        centre = self.frame()["view"]["centre"]
        x = round(width / 2 + (point[0] - centre[0]) * scale)
        y = round(height / 2 + (point[1] - centre[1]) * scale)
        assert 0 <= x < width and 0 <= y < height, f"{point} is out of {self.name}'s view"
        return x, y

    def colour_of(self, point):
        return self.display.colour_at(*self.pixel_of(point))

    def screenshot(self, title):
        # A frame is traced before it is drawn, so the next one shows that it is on the screen.
        seen = len(self.lines("screen"))
        self.wait_for("a drawn frame", lambda: self.lines("screen")[seen + 1:])
        self.display.save_png(self._trace_path.with_name(f"{self.name}-{title}.png"))

    # What a player does.

    def point_at(self, point):
        self.display.xdotool("mousemove", *self.pixel_of(point))

    def click(self, point, button=LEFT):
        self.point_at(point)
        self.display.xdotool("mousedown", button, "mouseup", button)

    def press(self, screen, item, across=0.5):
        """Clicks on an item of a menu, that share of the way across it."""
        x, y, width, height = self.screen(screen)["items"][item]["area"]
        scale = min(self._size[0] / WIDTH, self._size[1] / HEIGHT)
        x = self._size[0] / 2 + (x + width * across - WIDTH / 2) * scale
        y = self._size[1] / 2 + (y + height / 2 - HEIGHT / 2) * scale
        self.display.xdotool("mousemove", round(x), round(y), "mousedown", LEFT, "mouseup", LEFT)

    def tap(self, *keys):
        """Down and up with no pause, which is far shorter than a frame."""
        self.display.xdotool("key", "--delay", 0, *keys)

    def open_form(self):
        self.screen("title", focus="solo")
        self.tap("Down", "Down", "Return")
        return self.screen("form", focus="name")

    def quick_play(self):
        """A form that names no room leads to the list of rooms."""
        self.screen("room_list", focus="quick_play")
        self.tap("Return")
        return self.wait_until_playing()

    def pause(self):
        self.tap("Escape")
        return self.screen("pause", focus="resume")

    def leave_server(self):
        """From a room that was found in the list, back to the form."""
        self.screen("playing")
        self.pause()
        self.press("pause", "leave")
        self.press("room_list", "back")
        return self.screen("form", focus="address")

    def type(self, text):
        """A newline at the end is Enter, which xdotool would send as another key."""
        self.display.xdotool("type", "--", text.removesuffix("\n"))
        if text.endswith("\n"):
            self.tap("Return")

    def resize(self, width, height):
        self.display.xdotool("getwindowfocus", "-f", "windowsize", width, height)
        self.wait_for_size(width, height)

    def wait_for_size(self, width, height):
        self._size = width, height
        scale = PIXELS_PER_UNIT * min(width / WIDTH, height / HEIGHT)
        self.frame("the resize", lambda frame: abs(frame["view"]["pixels_per_unit"] - scale) < 0.01)

    def lose_focus(self):
        # To no window at all. The root would pass keys on to the window under the mouse.
        self.display.xdotool("windowfocus", 0)


def sights(frame, **fields):
    """The things in a frame that have these fields."""
    return [sight for sight in frame["sights"] if fields.items() <= sight.items()]


def children_of(pid):
    """The ids of the processes that a window has started, by their names."""
    ids = [child for task in Path(f"/proc/{pid}/task").iterdir()
           for child in (task / "children").read_text().split()]
    return {Path(f"/proc/{child}/comm").read_text().strip(): int(child) for child in ids}
