"""The server's life cycle under Agones, against a stand-in sidecar."""

import itertools
import socket
import time

from harness import Case, main
from harness.network import free_port, metrics, request
from harness.sidecar import Sidecar


class Agones(Case):
    def make_sidecar(self, **options):
        sidecar = Sidecar(free_port(socket.SOCK_STREAM), **options)
        self.addCleanup(lambda: self.assertEqual(sidecar.breaches, []))
        self.addCleanup(sidecar.stop)
        return sidecar

    def start_beside(self, sidecar, *options):
        return self.start_server("--max-players", 16, "--admin-token", "token", *options, http=True,
                                 environment={"AGONES_SDK_HTTP_PORT": str(sidecar.port)})

    def wait_for_state(self, server, sidecar, state):
        server.wait_for(state, lambda: sidecar.state == state)

    def wait_for_counter(self, server, sidecar, *counter):
        server.wait_for(f"the counter {counter}", lambda: sidecar.counters["players"] == counter)

    def wait_for_a_whole_look(self, server, sidecar):
        """One that reads the counter after now, and has been acted on."""
        looks = sidecar.count("/gameserver")
        server.wait_for("a look", lambda: sidecar.count("/gameserver") >= looks + 3)

    def test_whole_life(self):
        sidecar = self.make_sidecar().start()
        server = self.start_beside(sidecar, "--agones-empty-seconds", 1)
        self.wait_for_state(server, sidecar, "Ready")
        self.wait_for_counter(server, sidecar, 0, 16)
        server.wait_for("a second sign of health", lambda: sidecar.count("/health") >= 2)
        self.assertEqual(sidecar.state, "Ready", "an empty server that is not allocated stays")

        bots = self.seat_bots(server, 5)
        self.wait_for_state(server, sidecar, "Allocated")
        self.wait_for_counter(server, sidecar, 5, 16)
        self.assertEqual(bots.stop(), 0, bots.output())
        self.wait_for_state(server, sidecar, "Shutdown")
        self.wait_for_counter(server, sidecar, 0, 0)

        self.assert_fails_to_join(server, "takes no new players")
        self.assertTrue(server.is_running(), "it waits for SIGTERM")
        self.assertEqual(server.stop(), 0)
        self.assertEqual([sidecar.count(path) for path in ("/ready", "/allocate")], [1, 1])

    def assert_fails_to_join(self, server, words):
        latecomer = self.start_bots(server, 1, "--duration", 1)
        self.assertEqual(latecomer.exit_code(), 1)
        self.assertRegex(latecomer.output(), words)

    def test_each_allocation_restarts_the_wait_for_a_player(self):
        sidecar = self.make_sidecar().start()
        sidecar.allocate(4)
        server = self.start_beside(sidecar, "--agones-empty-seconds", 2,
                                   "--agones-reservation-seconds", 1)
        for looks in range(1, 8):
            sidecar.allocate()
            server.wait_for("a look", lambda: sidecar.count("/gameserver") >= looks)
        self.assertEqual(sidecar.count("/shutdown"), 0)
        self.wait_for_state(server, sidecar, "Shutdown")
        self.assertEqual(sidecar.counters["players"], (0, 0), "the reservation has expired")
        self.assertEqual(sidecar.count("/ready") + sidecar.count("/allocate"), 0)

    def test_reservations_last_until_their_players_arrive_even_on_an_outdated_server(self):
        sidecar = self.make_sidecar().start()
        server = self.start_beside(sidecar, "--agones-reservation-seconds", 3600,
                                   "--agones-empty-seconds", 1)
        self.wait_for_counter(server, sidecar, 0, 16)
        self.wait_for_state(server, sidecar, "Ready")
        self.assertTrue(sidecar.allocate(6, 6))
        for _ in range(2):  # longer than an empty server waits
            self.wait_for_a_whole_look(server, sidecar)
        self.assertEqual(sidecar.counters["players"], (12, 16))
        self.assertFalse(sidecar.allocate(6))

        bots = self.seat_bots(server, 5)
        with sidecar.batch_held():
            self.assertEqual(bots.stop(), 0, bots.output())
            server.wait_for("five to be taken off",
                            lambda: sidecar.batch.get("players", {}).get("countDiff") == -5)
            self.assertTrue(sidecar.allocate(3))
        self.assertEqual(sidecar.counters["players"], (10, 16))

        sidecar.mark_outdated()
        self.wait_for_counter(server, sidecar, 10, 10)
        self.assertFalse(sidecar.allocate(1))
        self.wait_for_a_whole_look(server, sidecar)
        self.seat_bots(server, 10)
        self.assertEqual(sidecar.count("/shutdown"), 0)

    def test_rollout_ends_with_players_still_there_once_no_allocation_can_come(self):
        sidecar = self.make_sidecar().start()
        server = self.start_beside(sidecar, "--agones-reservation-seconds", 1, "--drain-seconds", 1)
        self.seat_bots(server, 3)
        self.wait_for_state(server, sidecar, "Allocated")
        self.wait_for_counter(server, sidecar, 3, 16)
        with sidecar.batch_held():
            sidecar.mark_outdated()
            for _ in range(2):  # longer than a reservation lasts
                self.wait_for_a_whole_look(server, sidecar)
            self.assertTrue(sidecar.allocate(4), "Agones does not know yet that it has no room")
            self.assertEqual(metrics(server)["arcfire_draining"], 0)
        sidecar.reading_errors = itertools.cycle((1, 0))
        server.wait_for("a drain that stale readings do not put off",
                        lambda: metrics(server)["arcfire_draining"])
        sidecar.reading_errors = itertools.repeat(0)
        self.wait_for_state(server, sidecar, "Shutdown")
        self.wait_for_counter(server, sidecar, 0, 0)
        self.assertEqual(server.output().count("stopping when the rounds end, or in 1 s"), 1)

    def test_late_and_vanishing_sidecar(self):
        sidecar = self.make_sidecar()
        server = self.start_beside(sidecar, "--agones-empty-seconds", 1)
        bots = self.seat_bots(server, 3)
        server.wait_for("a warning", lambda: "Agones: no answer" in server.output())
        sidecar.start()
        self.wait_for_state(server, sidecar, "Allocated")
        self.wait_for_counter(server, sidecar, 3, 16)

        sidecar.stop()
        server.wait_for("another", lambda: server.output().count("Agones: no answer") == 2)
        self.assertEqual(bots.stop(), 0, bots.output())
        sidecar.start()
        self.wait_for_state(server, sidecar, "Shutdown")
        self.assertEqual(server.output().count("Agones: no answer"), 2)

    def test_call_that_the_sidecar_forgets_is_made_again(self):
        sidecar = self.make_sidecar()
        sidecar.forgets = {"/ready"}
        server = self.start_beside(sidecar.start())
        self.wait_for_state(server, sidecar, "Ready")
        self.assertEqual(sidecar.count("/ready"), 2)

    def test_slow_sidecar_holds_up_neither_ticks_nor_stopping(self):
        sidecar = self.make_sidecar()
        sidecar.delay_seconds = 0.6
        server = self.start_beside(sidecar.start())
        self.start_bots(server, 2)
        self.wait_for_state(server, sidecar, "Allocated")

        sidecar.delay_seconds = 60

        def calls():
            return len([path for path in sidecar.calls if path != "/health"])

        before = calls()
        server.wait_for("a call to hang", lambda: calls() > before)
        ticks, health = metrics(server)["arcfire_ticks_total"], sidecar.count("/health")
        server.wait_for("ticks", lambda: metrics(server)["arcfire_ticks_total"] > ticks + 30)
        self.assertEqual(calls(), before + 1, "they ran during that call")
        server.wait_for("health", lambda: sidecar.count("/health") > health)
        began = time.monotonic()
        self.assertEqual(server.stop(), 0)
        self.assertLess(time.monotonic() - began, 4, "it waited for the call to time out")

    def test_drained_server_asks_to_be_shut_down(self):
        sidecar = self.make_sidecar().start()
        server = self.start_beside(sidecar)
        self.wait_for_state(server, sidecar, "Ready")
        self.assertEqual(request(server, "/admin/drain", {}, "token")[0], 200)
        self.wait_for_state(server, sidecar, "Shutdown")
        self.assertTrue(server.is_running())

    def test_missing_counter_is_named_once(self):
        sidecar = self.make_sidecar(counters=()).start()
        server = self.start_beside(sidecar)
        server.wait_for("three tries", lambda: sidecar.count("/v1beta1/counters/players") >= 3)
        self.wait_for_state(server, sidecar, "Ready")
        self.assertEqual(server.output().count("declare the counter `players`"), 1)

    def test_bad_port_is_refused(self):
        server = self.start("arcfire-server", "--check-config",
                            environment={"AGONES_SDK_HTTP_PORT": "http"})
        self.assert_fails(server, 2, "AGONES_SDK_HTTP_PORT=http is not a port", "remove it")


if __name__ == "__main__":
    main()
