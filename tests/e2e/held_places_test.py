"""A player who leaves frees their place even on a bad link, and a held place shows as taken."""

import socket
from unittest import mock

from harness import Case, main
from harness.a2s import ask_info
from harness.network import free_port, metrics, request, wait_for_players
from harness.relay import Relay
from harness.releases import VERSIONS, programs_of
from harness.sidecar import Sidecar


class HeldPlaces(Case):
    def assert_empties(self, server):
        wait_for_players(server, 0)
        status = request(server, "/status")[1]
        self.assertEqual((status["away"], status["free_places"]), (0, status["max_players"]))

    def test_churning_bots_whose_goodbyes_are_lost_hold_no_places(self):
        server = self.start_server("--max-players", 3, http=True)
        relay = self.enter(Relay(server))
        bots = self.start_bots(relay, 3, "--behavior", "churn", "--stay", 0.2)
        bots.wait_for("visits", lambda: metrics(server)["arcfire_joins_total"] >= 9)
        self.assertEqual(bots.stop(), 0, bots.output())
        self.assert_empties(server)

    def test_a_window_whose_goodbye_is_lost_holds_no_place(self):
        if not (self.programs / "arcfire").exists():
            self.skipTest("the window was not built")
        server = self.start_server(http=True)
        window = self.join(self.enter(Relay(server)), "Ada")
        self.assertEqual(window.stop(), 0)
        self.assert_empties(server)

    def test_an_old_bot_whose_goodbye_is_overtaken_holds_no_place(self):
        for version in VERSIONS:
            if not programs_of(version):
                self.skipTest(f"release {version} is not in this copy's history")
            server = self.start_server(http=True)
            relay = self.enter(Relay(server, reorders=True))
            with mock.patch.object(self, "programs", programs_of(version)):
                bots = self.start_bots(relay, 3, "--duration", 1)
            self.assertEqual(bots.exit_code(), 0, bots.output())
            self.assert_empties(server)

    def test_a_server_that_is_full_of_held_places_shows_no_room(self):
        sidecar = Sidecar(free_port(socket.SOCK_STREAM)).start()
        self.addCleanup(sidecar.stop)
        server = self.start_server("--max-players", 3, http=True,
                                   environment={"AGONES_SDK_HTTP_PORT": str(sidecar.port)})
        self.seat_bots(server, 1, "--name", "here")
        self.kill(self.seat_bots(server, 2, "--name", "gone"))
        wait_for_players(server, 1)
        latecomer = self.start_bots(server, 1, "--duration", 1)
        self.assertEqual(latecomer.exit_code(), 1)
        self.assertIn("full", latecomer.output())

        status = request(server, "/status")[1]
        self.assertEqual([status[key] for key in ("players", "away", "free_places")], [1, 2, 0])
        host, port = server.address.split(":")
        self.assertEqual(ask_info(host, int(port))[:2], (3, 3))
        ctl = self.start("arcfire-ctl", "--server", server.http_address, "status")
        self.assertEqual(ctl.exit_code(), 0, ctl.output())
        self.assertRegex(ctl.output(), "players +3 of 3; playing 1; spectators 0; away 2;")
        self.assertEqual(sidecar.counters["players"], (3, 3))


if __name__ == "__main__":
    main()
