"""The form's table of recent and nearby servers. The search is aimed at loopback."""

from harness import Case, main

USAGE = 2


def rows(form):
    """What is shown of each server, by its address."""
    return {item["value"]: item["server"] for item in form["items"].values() if "server" in item}


def wait_for_row(window, address, **fields):
    form = window.screen("form", lambda form: fields.items() <= rows(form).get(address, {}).items())
    return rows(form)[address]


class Servers(Case):
    def test_recent_and_nearby_servers_show_players_and_ping_and_a_click_joins(self):
        home = self.start_server("--name", "Zoë's attic", "--max-players", 12, "--invulnerable")
        nearby = self.start_server("--name", "LAN party", "--password", "sesame")
        gone = f"127.0.0.1:{self.hold_port()}"
        by_name = home.address.replace("127.0.0.1", "localhost")
        path = self.preferences_path("Ada")
        path.parent.mkdir(parents=True)
        path.write_text(f"recent_1 = {gone}\nrecent_2 = {by_name}\n", encoding="utf-8")
        ada = self.launch("Ada", "--lan", nearby.address)
        ada.open_form()

        row = wait_for_row(ada, by_name, answer="heard", recent=True, name="Zoë's attic",
                           players=0, max_players=12, password=False)
        self.assertGreater(row["ping_ms"], 0)
        wait_for_row(ada, nearby.address, answer="heard", recent=False, password=True)
        self.start_bots(home, 3, "--behavior", "idle")
        wait_for_row(ada, by_name, players=3)
        wait_for_row(ada, gone, answer="none")
        self.assertEqual(list(rows(ada.screen("form"))), [gone, by_name, nearby.address])
        ada.screenshot("servers")

        ada.press("form", "server_3")
        ada.screen("form", focus="password")
        ada.type("sesame\n")
        ada.quick_play().leave_server()
        wait_for_row(ada, nearby.address, answer="heard", recent=True)
        self.assertEqual(list(rows(ada.screen("form"))), [nearby.address, gone, by_name])

    def test_the_search_takes_an_address_or_off(self):
        self.assert_fails(self.start("arcfire", "--lan", "yes"), USAGE, cause="--lan", remedy="off")


if __name__ == "__main__":
    main()
