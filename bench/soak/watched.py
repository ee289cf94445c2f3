"""The soak's server, seen as its host would see it."""

import http.client
import json
import re
import secrets
import subprocess
import time
from pathlib import Path
from typing import Any

# The longest that a room with people in it may show no progress. A factory's result lasts 45 s.
PATIENCE_SECONDS = {"playing": 20, "lobby": 150, "result": 90}


class SoakFailed(Exception):
    pass


class WatchedServer:
    def __init__(self, program: Path, folder: Path, seed: int, slow: bool) -> None:
        """A slow one, as under a sanitizer, plays a race in its own room, and may stall for a while."""
        self.grace_seconds = 120 if slow else 0
        self.token = secrets.token_hex(16)
        self.log = folder / "log.jsonl"
        (folder / "token").write_text(self.token)
        command = [str(program), "--bind", "127.0.0.1", "--port", "0", "--no-web", "--threads", "2",
                   *(["--mode", "race", "--set", "match.lobby_seconds=2"] if slow else ["--players", "24"]),
                   "--seed", str(seed), "--max-rooms", "8", "--state", str(folder), "--log-format", "json",
                   "--admin-token-file", f"{folder}/token", "--record", f"{folder}/replays", "--replay-quota-mb", "20"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        address = next(filter(None, (re.search(r"127\.0\.0\.1:(\d+)", line) for line in self.process.stdout or [])),
                       None)
        if address is None:
            raise SoakFailed(f"the server did not start: {self.log.read_text()}")
        self.port = int(address[1])
        self.progress: dict[str, tuple[object, float]] = {}

    def ask_once(self, path: str, order: dict[str, object] | None) -> tuple[int, str]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10 + self.grace_seconds)
        try:
            connection.request("GET" if order is None else "POST", path, None if order is None else json.dumps(order),
                               {"Authorization": f"Bearer {self.token}"})
            answer = connection.getresponse()
            return answer.status, answer.read().decode()
        except (OSError, http.client.HTTPException) as failure:
            raise SoakFailed(f"{path}: {failure}; the server's status is {self.process.poll()}") from failure
        finally:
            connection.close()

    def ask(self, path: str, order: dict[str, object] | None = None) -> str:
        deadline = time.monotonic() + self.grace_seconds
        status, body = self.ask_once(path, order)
        while status == 503 and time.monotonic() < deadline:
            time.sleep(0.5)
            status, body = self.ask_once(path, order)
        # A player may have left since the list that named them.
        if status != 200 and (status != 404 or order is None):
            raise SoakFailed(f"{path} answered {status}: {body}")
        return body

    def metrics(self) -> dict[str, float]:
        lines = [line.rsplit(" ", 1) for line in self.ask("/metrics").splitlines() if not line.startswith("#")]
        return {name: float(value) for name, value in lines}

    def rooms(self) -> list[dict[str, Any]]:
        """Raises if the server or any room of it is stuck."""
        self.ask("/healthz")
        rooms: list[dict[str, Any]] = json.loads(self.ask("/api/admin/list"))["rooms"]
        now = time.monotonic()
        for room in rooms:
            # A lobby rightly waits for people who have just come, or who have stalled and not yet timed out.
            state = (room["phase"], room["seconds"], room["phase"] == "lobby" and room["people"])
            before, since = self.progress.get(room["code"], (None, now))
            if state != before or room["people"] == 0:
                self.progress[room["code"]] = (state, now)
            elif now - since > PATIENCE_SECONDS[room["phase"]] + self.grace_seconds:
                raise SoakFailed(f"a room is stuck: {room}")
        return rooms

    def complaints(self) -> list[str]:
        """The log's errors, and anything in it that the server did not log, such as a sanitizer's report."""
        return [line for line in self.log.read_text().splitlines() if '"level":"info"' not in line[:50]]
