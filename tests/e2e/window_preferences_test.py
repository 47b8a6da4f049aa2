"""What the window remembers from one run to the next."""

from harness import Case, main


class Preferences(Case):
    def write_preferences(self, content):
        path = self.preferences_path("Ada")
        path.parent.mkdir(parents=True)
        path.write_bytes(content)
        return path

    def test_the_next_run_starts_where_this_one_left_off(self):
        server = self.start_server("--invulnerable")
        ada = self.launch("Ada")
        ada.open_form()
        ada.type(f"Ada\t{server.address}\tattic\n")
        ada.wait_until_playing().pause()
        ada.press("pause", "volume", across=0.3)
        ada.tap("Left", "Down", "space")
        ada.shows("pause", volume=20, shake=0)
        self.assertFalse(ada.frame()["view"]["shakes"])
        ada.press("pause", "full_screen")
        ada.screen("pause", full_screen=True)
        self.assertEqual((ada.stop(), ada.output()), (0, ""))

        ada = self.launch("Ada")
        ada.screen("title", full_screen=True)
        ada.press("title", "settings")
        ada.shows("settings", volume=20, shake=0, full_screen=1)
        ada.press("settings", "back")
        ada.press("title", "play")
        ada.shows("form", name="Ada", room="attic", address=server.address,
                  server_1=server.address)

    def test_a_flag_wins_for_one_run_and_is_not_saved(self):
        path = self.write_preferences(b"version = 1\nname = Ada\nroom = attic\nvolume = 40\n")
        server = self.start_server("--invulnerable")
        ada = self.launch("Ada", server.address, "--name", "Alias", "--volume", 0)
        room = ada.wait_until_playing().frame()["room"]
        self.assertEqual((room["name"], room["members"][0]["name"]), ("attic", "Alias"))
        self.assertEqual(ada.pause()["items"]["volume"]["value"], 0)
        ada.stop()

        lines = set(path.read_text(encoding="utf-8").splitlines())
        self.assertLessEqual({"version = 1", "name = Ada", "volume = 40",
                              f"recent_1 = {server.address}"}, lines)

    def test_a_damaged_file_gives_up_its_good_values_and_is_mended(self):
        path = self.write_preferences(b"\xff\x01 noise\nvolume = loud\nname = Ada\nroom = \"att")
        ada = self.launch("Ada")
        ada.open_form()
        ada.shows("form", name="Ada", room="")
        ada.tap("Escape")
        ada.press("title", "settings")
        ada.press("settings", "shake")
        ada.shows("settings", volume=70, shake=0)
        self.assertEqual(ada.stop(), 0)
        self.assertIn("preferences.ini:1", ada.output())

        ada = self.launch("Ada")
        self.assertEqual(ada.open_form()["items"]["name"]["value"], "Ada")
        self.assertEqual((ada.stop(), ada.output()), (0, ""))
        self.assertEqual(set(path.parent.iterdir()), {path, path.with_name("player-key.json")})

    def test_a_newer_versions_file_is_used_and_left_alone(self):
        content = b"version = 2\nhat = bowler\nvolume = 30\n"
        path = self.write_preferences(content)
        ada = self.launch("Ada")
        ada.press("title", "settings")
        ada.press("settings", "shake")
        ada.shows("settings", volume=30, shake=0)
        self.assertEqual(ada.stop(), 0)
        self.assertIn("newer Arcfire", ada.output())
        self.assertEqual(path.read_bytes(), content)


if __name__ == "__main__":
    main()
