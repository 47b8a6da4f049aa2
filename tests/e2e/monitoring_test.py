"""The metrics, the alert rules and the dashboard, against a real Prometheus."""

import json
import math
import shutil
import socket
import subprocess
import unittest
import urllib.parse
from pathlib import Path

from harness import Case, main
from harness.network import free_port, request
from harness.process import Process

MONITORING = Path(__file__).resolve().parents[2] / "docker" / "monitoring"


# A target's labels under Compose, and under the usual scraping of annotated pods.
COMPOSE = {"job": "arcfire", "instance": "arcfire:7778"}
POD = {"job": "kubernetes-pods", "instance": "10.0.0.5:7778", "pod": "arcfire-a", "app": "arcfire",
       "agones_dev_role": "gameserver"}
UNLABELLED = {"job": "games", "instance": "10.0.0.6:7778"}
STRANGER = {"job": "kubernetes-pods", "instance": "10.0.0.7:9100", "pod": "other"}


def dashboard_panels():
    return json.loads((MONITORING / "grafana/dashboards/arcfire.json").read_text())["panels"]


def query_of(target, rate_interval):
    return target["expr"].replace("$instance", ".*").replace("$__rate_interval", rate_interval)


def dashboard_queries():
    return [query_of(target, "10s") for panel in dashboard_panels() for target in panel["targets"]]


def series(name, labels, values):
    """`values` is in promtool's notation, in which 1x3 is four ones."""
    inside = ",".join(f'{key}="{value}"' for key, value in labels.items())
    return {"series": f"{name}{{{inside}}}", "values": values}


def expect(query, at, *values):
    return {"expr": query, "eval_time": at,
            "exp_samples": [{"labels": "{}", "value": value} for value in values]}


def firing(alert, at, count):
    query = f'count(ALERTS{{alertname="{alert}",alertstate="firing"}}) or vector(0)'
    return expect(query, at, count)


def never_fired(alert, until):
    return expect(f'count(count_over_time(ALERTS{{alertname="{alert}",alertstate="firing"}}[1h]))',
                  until)


def story(inputs, *expectations, interval="15s"):
    return {"interval": interval, "input_series": inputs, "promql_expr_test": expectations}


@unittest.skipUnless(shutil.which("prometheus"), "no Prometheus: run scripts/install monitoring")
class Monitoring(Case):
    def promtool(self, *words, text=None):
        tool = subprocess.run(["promtool", *words], input=text, capture_output=True, text=True)
        self.assertEqual(tool.returncode, 0, tool.stdout + tool.stderr)

    def assert_stories(self, *stories):
        path = self.folder / "stories.yml"
        path.write_text(json.dumps({"rule_files": [str(MONITORING / "prometheus/alerts.yml")],
                                    "evaluation_interval": "15s", "tests": stories}))
        self.promtool("test", "rules", path)

    def start_prometheus(self, server):
        """With the files that Compose mounts, aimed at this server and made quicker."""
        folder = shutil.copytree(MONITORING / "prometheus", self.folder / "prometheus")
        config = folder / "prometheus.yml"
        config.write_text(config.read_text().replace("arcfire:7778", server.http_address)
                          .replace(": 15s", ": 1s").replace(": 5s", ": 500ms"))
        address = f"127.0.0.1:{free_port(socket.SOCK_STREAM)}"
        prometheus = Process(["prometheus", f"--config.file={config}",
                              f"--storage.tsdb.path={folder}/data",
                              f"--web.listen-address={address}"], self.folder / "prometheus.log")
        self.addCleanup(prometheus.stop)
        prometheus.http_address = address
        prometheus.wait_for("its start", lambda: "ready to receive" in prometheus.output())
        return prometheus

    def test_promtool_accepts_the_metrics_and_the_rules(self):
        self.promtool("check", "metrics", text=request(self.start_server(http=True), "/metrics")[1])
        self.promtool("check", "config", MONITORING / "prometheus/prometheus.yml")

    def test_a_server_that_stops_answering_is_down_under_any_job(self):
        self.assert_stories(
            *(story([series("up", labels, "1x3 0x80"),
                     series("arcfire_max_players", labels, "16x3 stale")],
                    firing("ArcfireDown", "1m", 0), firing("ArcfireDown", "3m", 1),
                    firing("ArcfireDown", "20m", 1))
              for labels in (COMPOSE, POD, UNLABELLED)),
            *(story([series("up", labels, "0x12")], firing("ArcfireDown", "3m", count))
              for labels, count in ((COMPOSE, 1), (POD, 1), (STRANGER, 0))))

    def test_a_pod_that_ends_normally_is_not_down(self):
        # It may fail its scrapes for its 30 s of grace. Prometheus marks a target that has gone as
        # stale a little over two intervals later.
        self.assert_stories(*(
            story([series("up", POD, f"1x3 {'0 ' * failures}_ _ stale"),
                   series("arcfire_max_players", POD, "16x3 stale")],
                  never_fired("ArcfireDown", "15m"), interval=interval)
            for interval, failures in (("5s", 7), ("15s", 3), ("30s", 2), ("1m", 1))))

    def test_each_server_that_agones_replaces_as_failed_is_reported(self):
        def changes(state, values):
            labels = {"fleet_name": "arcfire", "namespace": "default", "type": state}
            return series("agones_gameservers_total", labels, values)

        self.assert_stories(story(
            [changes("Shutdown", "1+1x40"), changes("Unhealthy", "_x5 1x19 2x15")],
            *(firing("ArcfireReplaced", at, count)
              for at, count in (("4m", 0), ("6m", 1), ("20m", 0), ("26m", 1), ("40m", 0))),
            interval="1m"))

    def test_a_full_server_is_a_warning_only_outside_a_fleet(self):
        gauges = {"players": 15, "spectators": 0, "held_places": 1, "max_players": 16}
        self.assert_stories(*(
            story([series(f"arcfire_{name}", labels, f"{value}x50")
                   for name, value in gauges.items()], firing("ArcfireNearlyFull", "11m", count))
            for labels, count in ((COMPOSE, 1), (POD, 0))))

    def test_the_top_row_shows_only_live_servers_under_any_job(self):
        def process(labels):
            return [series("process_cpu_seconds_total", labels, "0+7.5x8 stale"),
                    series("process_resident_memory_bytes", labels, "1000x8 stale")]

        def server(labels):
            ticks = {**labels, "phase": "total"}
            return [*process(labels), series("arcfire_players", labels, "8x8 stale"),
                    series("arcfire_rooms", labels, "2x8 stale"),
                    series("arcfire_overload_level", labels, "1x8 stale"),
                    *(series("arcfire_tick_duration_seconds_bucket", {**ticks, "le": bound},
                             "0+900x8 stale") for bound in ("1", "+Inf"))]

        panels = {(panel["type"], panel["title"]): panel["targets"][0]
                  for panel in dashboard_panels()}
        top_row = {title: target for (kind, title), target in panels.items() if kind == "stat"}
        # For a query over a range, Grafana shows the last value that there was.
        self.assertEqual([title for title in top_row if not top_row[title].get("instant")], [])
        figures = {"Players": 16, "Rooms": 4, "Tick, p99": 0.99, "CPU": 1, "Memory": 2000,
                   "Overload level": 1}
        cost = query_of(panels["timeseries", "CPU for each player-second"], "1m")
        self.assert_stories(story(
            [*server(COMPOSE), *server(POD), *process(STRANGER)], expect(cost, "2m", 1 / 16),
            *(expect(query_of(target, "1m"), "2m", figures[title])
              for title, target in top_row.items()),
            *(expect(query_of(target, "1m"), "2m15s") for target in top_row.values())))

    def test_every_dashboard_query_has_data_under_load_and_an_alert_fires(self):
        server = self.start_server("--preset", "bench", "--max-players", 17, http=True)
        prometheus = self.start_prometheus(server)
        self.seat_bots(server, 16, "--behavior", "bench")
        self.start_bots(server, 2, "--duration", 0.1).exit_code()  # one leaves, and one is refused

        def has_data(query):
            path = "/api/v1/query?" + urllib.parse.urlencode({"query": query})
            status, answer = request(prometheus, path)
            self.assertEqual(status, 200, answer)
            values = [float(series["value"][1]) for series in answer["data"]["result"]]
            return values and all(map(math.isfinite, values))

        for query in [*dashboard_queries(), 'ALERTS{alertname="ArcfireNearlyFull"}']:
            prometheus.wait_for(query, lambda: has_data(query))


if __name__ == "__main__":
    main()
