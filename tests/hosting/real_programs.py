"""The real server and real clients, on loopback and in a folder of their own."""

import http.client
import os
import re
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("PROGRAMS", ROOT / "build/release/bin"))
TOKEN = "a-token-for-these-tests"
# A royale on a tiny island, whose zone decides it within seconds.
QUICK_ZONE = "zone.phases=[{wait_seconds=4, shrink_seconds=1, diameter=0, damage_per_second=100}]"
QUICK_ISLAND = ["--set", "island.width=70", "--set", "flight.enabled=false", "--set", "match.lobby_seconds=1",
                "--set", "match.result_seconds=1"]
QUICK_MATCH = [*QUICK_ISLAND, "--set", QUICK_ZONE]


def wait_until(what: str, condition: Callable[[], object]) -> None:
    """The bound only ends a failing test."""
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)


class WithPrograms(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.log = self.home / "log"
        self.port = 0
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("SHACKLE_", "AGONES_"))}
        self.environment |= {f"XDG_{kind}_HOME": folder.name for kind in ("DATA", "CONFIG", "STATE")}
        self.environment["SHACKLE_BIND"] = "127.0.0.1"

    def start(self, program: str, *flags: object, **options: Any) -> "subprocess.Popen[str]":
        process = subprocess.Popen([PROGRAMS / program, *map(str, flags)], env=self.environment, text=True,
                                   stdout=subprocess.PIPE, **{"stderr": subprocess.PIPE, **options})
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def finish(self, program: str, *flags: object) -> tuple[int, str]:
        process = self.start(program, *flags, stderr=subprocess.STDOUT)
        output = process.communicate(timeout=120)[0]
        return process.returncode, output

    def serve(self, *flags: object, **options: Any) -> "subprocess.Popen[str]":
        with self.log.open("w") as log:
            server = self.start("shackle-server", "--port", 0, "--no-web", *flags, stderr=log, **options)
        for line in server.stdout or []:
            if address := re.search(r"127\.0\.0\.1:(\d+)", line):
                self.port = int(address[1])
                return server
        raise AssertionError(self.log.read_text())

    def swarm(self, *flags: object) -> "subprocess.Popen[str]":
        return self.start("shackle-lab", "swarm", "--connect", f"127.0.0.1:{self.port}", "--clients", 1,
                          "--seconds", 300, *flags)

    def admin(self, *words: object) -> tuple[int, str]:
        return self.finish("shackle-server", "admin", *words, "--port", self.port)

    def get(self, path: str) -> tuple[int, str]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request("GET", path, headers={"Connection": "close"})
        answer = connection.getresponse()
        return answer.status, answer.read().decode()

    def await_log(self, text: str) -> None:
        wait_until(f"the log to say {text}", lambda: text in self.log.read_text())
