"""The server under Agones, against a stand-in for the sidecar."""

import json
import subprocess
import unittest

from real_programs import QUICK_MATCH, WithPrograms, wait_until
from sidecar import Sidecar


class Fleet(WithPrograms):
    def setUp(self) -> None:
        super().setUp()
        self.sidecar = Sidecar()
        self.addCleanup(self.sidecar.server_close)
        self.environment["AGONES_SDK_HTTP_PORT"] = str(self.sidecar.server_port)

    def ready_server(self, *flags: object) -> "subprocess.Popen[str]":
        server = self.serve(*QUICK_MATCH, "--players", 2, *flags)
        self.await_log("will keep trying")
        self.sidecar.open()
        self.addCleanup(self.sidecar.shutdown)
        wait_until("it to be ready", lambda: self.sidecar.state == "Ready")
        return server

    def assert_shuts_down(self, server: "subprocess.Popen[str]", status: int, why: str) -> None:
        self.assertEqual(server.wait(timeout=120), status)
        self.assertIn(why, self.log.read_text())
        self.assertEqual((self.sidecar.state, self.sidecar.mistakes), ("Shutdown", []))
        self.assertEqual(self.sidecar.calls.count("POST /ready"), 1)

    def test_it_plays_the_allocations_mode_once_through_a_sidecar_that_is_late_and_fails(self) -> None:
        self.sidecar.failures = {"POST /ready": 3, "POST /health": 2, "GET /gameserver": 2, "POST /shutdown": 3}
        server = self.ready_server()
        self.assertEqual(self.get("/healthz")[0], 200)
        self.sidecar.allocate(mode="duos", players="6")
        swarm = self.swarm()
        self.await_log("match 1 started")
        room = json.loads(self.get("/api/rooms")[1])["rooms"][0]
        self.assertEqual((room["seats"], room["team_size"]), (6, 2))
        self.assertNotIn("POST /shutdown", self.sidecar.calls)
        self.assert_shuts_down(server, 0, "the match is over")
        self.assertIn("the match is over", swarm.communicate(timeout=120)[1])
        self.assertGreater(self.sidecar.calls.count("POST /health"), 1)

    def test_it_gives_up_on_an_allocation_that_nobody_uses(self) -> None:
        server = self.ready_server("--unused-seconds", 1)
        self.sidecar.allocate()
        self.assert_shuts_down(server, 0, "nobody has come")

    def test_a_bad_label_gives_the_pod_back(self) -> None:
        server = self.ready_server()
        self.sidecar.allocate(mode="chess")
        self.assert_shuts_down(server, 2, "the allocation's labels: ")

    def test_sigterm_stops_one_that_is_waiting(self) -> None:
        server = self.ready_server()
        server.terminate()
        self.assert_shuts_down(server, 0, "ready")


if __name__ == "__main__":
    unittest.main()
