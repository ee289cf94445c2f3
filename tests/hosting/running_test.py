"""A server's life: its routes, its admin, its signals and its disk."""

import json
import os
import resource
import signal
import unittest

from real_programs import QUICK_ISLAND, QUICK_MATCH, TOKEN, WithPrograms, wait_until


class Running(WithPrograms):
    def setUp(self) -> None:
        super().setUp()
        self.environment |= {"SHACKLE_ADMIN_TOKEN": TOKEN, "SHACKLE_PLAYERS": "4"}

    def metric(self, name: str) -> float:
        return next(float(line.split()[-1]) for line in self.get("/metrics")[1].splitlines() if line.startswith(name))

    def test_bans_and_results_outlast_a_kill(self) -> None:
        server = self.serve(*QUICK_MATCH)
        swarm = self.swarm()
        self.await_log("match 1 ended")
        self.assertIn("Swarm 1", self.admin("list")[1])
        for name in ("shackle_tick_seconds_count", 'shackle_sent_bytes_total{transport="udp"}', "shackle_players",
                     "shackle_snapshots_arrived_total", 'shackle_received_bytes_total{transport="tcp"}'):
            self.assertGreater(self.metric(name), 0, name)
        self.assertEqual(self.admin("ban", "Swarm 1", "--reason", "testing"),
                         (0, "banned 127.0.0.1, which sent away 1 client\n"))
        self.assertIn("banned from this server: testing", swarm.communicate(timeout=120)[1])
        server.kill()

        self.serve(*QUICK_MATCH)
        self.assertIn("banned from this server", self.swarm("--tcp").communicate(timeout=120)[1])
        self.assertEqual(json.loads(self.admin("results", "--json")[1])["results"][0]["people"][0]["name"], "Swarm 1")
        self.assertEqual(self.admin("unban", "127.0.0.1")[0], 0)
        self.assertEqual(self.admin("unban", "127.0.0.1"), (1, "shackle-server admin: there is no ban of 127.0.0.1\n"))
        self.swarm("--mode", "duos", "--players", 2)
        self.await_log("1 of 2 seats")

    def test_a_name_that_looks_like_an_id_is_not_taken_for_one(self) -> None:
        self.serve(*QUICK_ISLAND, "--set", "match.lobby_seconds=600")
        self.swarm()
        self.await_log("joined")
        self.swarm("--name", " ")
        self.await_log('"1" joined')
        self.assertEqual(self.admin("kick", 1)[0], 2)
        self.assertEqual(self.admin("kick", 1, "--as", "name"), (0, 'kicked "1"\n'))
        self.assertEqual(self.admin("kick", 1), (0, 'kicked "Swarm 1"\n'))

    def test_sigterm_lets_the_match_finish(self) -> None:
        server = self.serve(*QUICK_MATCH)
        swarm = self.swarm()
        self.await_log("match 1 started")
        server.terminate()
        self.assertEqual(server.wait(timeout=120), 0)
        self.assertIn("match 1 ended", self.log.read_text())
        self.assertNotIn("match 2", self.log.read_text())
        self.assertIn("the server has shut down", swarm.communicate(timeout=120)[1])

    def test_a_second_sigterm_stops_it_at_once(self) -> None:
        server = self.serve(*QUICK_ISLAND, "--set", "combat.health=10000")
        self.swarm()
        self.await_log("match 1 started")
        server.terminate()
        wait_until("the drain", lambda: self.get("/healthz") == (200, "draining\n"))
        server.terminate()
        self.assertEqual(server.wait(timeout=120), 0)
        self.assertNotIn("ended", self.log.read_text())

    def test_a_full_disk_stops_the_records_and_not_play(self) -> None:
        self.serve(*QUICK_MATCH).kill()  # So that the level is baked and the identity made.
        (self.home / "shackle/results.jsonl").write_text("\n" * 20000)
        self.serve(*QUICK_MATCH, "--record", self.home / "replays", "--events", "/dev/full",
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10000, 10000)))
        swarm = self.swarm()
        self.await_log("match 2 started")
        for complaint in ("not recording", "the result was not kept", "the event log has stopped"):
            self.assertRegex(self.log.read_text(), f"error: .*{complaint}")
        self.assertIsNone(swarm.poll())

    def test_old_replays_make_way(self) -> None:
        old = self.home / "2020-01-01-000000-royale.replay"
        old.write_bytes(bytes(999_000))
        self.serve(*QUICK_MATCH, "--record", self.home, "--replay-quota-mb", 1)
        self.assertTrue(old.exists())
        self.swarm()
        wait_until("the old replay to go", lambda: not old.exists())
        self.assertTrue(list(self.home.glob("*.replay")))

    def test_health_fails_while_a_tick_is_held_up(self) -> None:
        # Once this pipe is full, the next event holds the tick up until it is read.
        os.mkfifo(self.home / "events")
        pipe = os.open(self.home / "events", os.O_RDWR | os.O_NONBLOCK)
        self.addCleanup(os.close, pipe)
        os.write(pipe, bytes(1 << 20))
        server = self.serve(*QUICK_MATCH, "--events", self.home / "events")
        self.assertEqual(self.admin("health"), (0, "ok\n"))
        self.swarm()
        wait_until("the stall to show", lambda: self.get("/healthz") == (503, "stalled\n"))
        self.assertEqual(self.admin("health")[0], 1)
        self.assertIn("not running its rooms", self.admin("list")[1])
        os.read(pipe, 1 << 20)
        wait_until("it to recover", lambda: self.get("/healthz")[0] == 200)
        server.send_signal(signal.SIGINT)
        self.assertEqual(server.wait(timeout=120), 0)


if __name__ == "__main__":
    unittest.main()
