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


def dashboard_queries():
    dashboard = json.loads((MONITORING / "grafana/dashboards/arcfire.json").read_text())
    return [target["expr"].replace("$instance", ".*").replace("$__rate_interval", "10s")
            for panel in dashboard["panels"] for target in panel["targets"]]


@unittest.skipUnless(shutil.which("prometheus"), "no Prometheus: run scripts/install monitoring")
class Monitoring(Case):
    def promtool(self, *words, text=None):
        tool = subprocess.run(["promtool", *words], input=text, capture_output=True, text=True)
        self.assertEqual(tool.returncode, 0, tool.stdout + tool.stderr)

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
