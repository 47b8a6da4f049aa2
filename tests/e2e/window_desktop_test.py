"""How the window gets on with the desktop around it, and with the user's own files."""

import re

from harness import Case, main
from harness.process import Process
from harness.window import window_environment


def geometry(display):
    """The left, top, width and height of the window that has the focus."""
    facts = display.run("xwininfo", "-id", display.xdotool("getwindowfocus", "-f"))
    return [int(re.search(rf"{name}: +(-?\d+)", facts)[1])
            for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")]


def pointer_can_leave(window):
    """Rests the pointer on the window for a frame, and then sweeps it to the display's corner."""
    window.display.xdotool("mousemove", 800, 450)
    window.frame()
    window.display.xdotool("mousemove_relative", "--", -5000, -5000)
    return window.display.xdotool("getmouselocation").startswith("x:0 y:0 ")


class Desktop(Case):
    def test_the_pointer_is_confined_in_play_and_free_in_menus_and_without_the_focus(self):
        display = self.start_display(size=(1600, 900))
        ada = self.join(self.start_server("--invulnerable"), "Ada", display=display)
        ada.screen("playing")
        window = display.xdotool("getwindowfocus", "-f")
        ada.wait_for("confinement", lambda: not pointer_can_leave(ada))
        display.xdotool("click", 1)
        ada.event("shot", player=ada.number)

        ada.pause()
        ada.wait_for("freedom in the menu", lambda: pointer_can_leave(ada))
        ada.tap("Escape")
        ada.wait_for("confinement after the menu", lambda: not pointer_can_leave(ada))
        ada.lose_focus()
        ada.wait_for("freedom without the focus", lambda: pointer_can_leave(ada))
        display.xdotool("windowfocus", window)
        ada.wait_for("confinement with the focus", lambda: not pointer_can_leave(ada))

    def test_the_window_fits_a_small_display_and_remembers_a_size_that_was_chosen(self):
        display = self.start_display(size=(1024, 600))
        display.start_window_manager()
        ada = self.launch("Ada", display=display)
        ada.screen("title")

        def fits():
            left, top, width, height = geometry(display)
            return 0 <= left <= 1024 - width and 0 < top <= 600 - height and width > 900

        ada.wait_for("the window and its frame to fit", fits)
        display.xdotool("getwindowfocus", "-f", "windowsize", 800, 500)
        ada.wait_for("the resize", lambda: geometry(display)[2:] == [800, 500])
        ada.screen("title")
        ada.screen("title")
        self.assertEqual(ada.stop(), 0)

        ada = self.launch("Ada", display=display)
        ada.screen("title")
        ada.wait_for("the size it had", lambda: geometry(display)[2:] == [800, 500])

    def test_the_window_has_the_games_name_and_leaves_the_compositor_on(self):
        ada = self.launch("Ada")
        ada.screen("title")
        facts = ada.display.run("xprop", "-id", ada.display.xdotool("getwindowfocus", "-f"))
        self.assertIn('WM_CLASS(STRING) = "arcfire", "arcfire"', facts)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", facts)

    def test_an_empty_or_relative_data_home_means_the_usual_one(self):
        display = self.start_display()
        # With a long path for HOME, fontconfig leaks as it reads its settings.
        home = self.short_folder()
        path = home / ".local/share/arcfire/preferences.ini"
        path.parent.mkdir(parents=True)
        path.write_text("name = Zoe\n", encoding="utf-8")
        server = self.start_server()
        for value in "", "relative":
            zoe = self.launch("Zoe", server.address, display=display,
                              environment={"XDG_DATA_HOME": value, "HOME": str(home)})
            zoe.wait_until_playing()
            self.assertEqual(zoe.stop(), 0)
            self.assertIn(server.address, path.read_text(encoding="utf-8"))
        self.assertEqual(len(re.findall('"Zoe".* joined', server.output())), 2, server.output())

    def test_linked_preferences_stay_linked_and_a_redirected_trace_is_appended_to(self):
        real, log = self.folder / "dotfiles.ini", self.folder / "all.txt"
        real.write_text("name = Ada\n", encoding="utf-8")
        real.chmod(0o644)
        log.write_text("earlier\n", encoding="utf-8")
        link = self.preferences_path("Ada")
        link.parent.mkdir(parents=True)
        link.symlink_to(real)
        server = self.start_server()
        command = ["sh", "-c", 'exec "$@" >>"$0"', log, self.programs / "arcfire", server.address,
                   "--lan", "off", "--max-fps", 30, "--trace", "/dev/stdout"]
        environment = window_environment(self.start_display())
        ada = self.adopt(Process(command, self.folder / "Ada.log",
                                 environment | {"XDG_DATA_HOME": str(link.parents[1])}))

        ada.wait_for("a save", lambda: server.address in real.read_text(encoding="utf-8"))
        self.assertEqual(ada.stop(), 0)
        self.assertEqual((link.readlink(), real.stat().st_mode & 0o777), (real, 0o644))
        self.assertRegex(log.read_text(encoding="utf-8"), r"\Aearlier\n\{")


if __name__ == "__main__":
    main()
