"""Runs the programs that the server's benchmark measures. All traffic stays on loopback."""

import json
import math
import re
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TICKS_A_SECOND = 60
LONGEST_RUN_SECONDS = 900


class RunFailed(Exception):
    pass


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


@dataclass
class Served:
    """A stretch of a real server's match, and what its clients made of it."""

    core_share: float
    tick_ms: list[float]
    peak_mb: float
    fewest_alive: int
    swarm: dict[str, Any]


class Programs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def output(self, program: str, *arguments: object) -> str:
        done = subprocess.run([self.folder / program, *map(str, arguments)], capture_output=True, text=True,
                              timeout=LONGEST_RUN_SECONDS, check=False)
        if done.returncode != 0:
            raise RunFailed(f"{program} exited with {done.returncode}: {done.stderr.strip()}")
        return done.stdout

    def in_process(self, *arguments: object) -> dict[str, Any]:
        figures: dict[str, Any] = json.loads(self.output("bench-server", *arguments))
        return figures

    def over_udp(self, clients: int, from_second: int, to_second: int, settings: Sequence[str]) -> Served:
        """Fills every seat of a server with a swarm, and measures the match between two of its seconds."""
        with tempfile.TemporaryDirectory() as folder:
            timings = Path(folder) / "timings.jsonl"
            command = [str(self.folder / "shackle-server"), "--bind", "127.0.0.1", "--port", "0", "--no-web",
                       "--threads", "1", "--mode", "royale", "--players", str(clients), "--seed", "1",
                       "--state", folder, "--timings", str(timings),
                       # The match starts 3 s after the last seat is taken.
                       *(f"--set={setting}" for setting in ["match.lobby_seconds=600", *settings])]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
                try:
                    swarm = self.output("shackle-lab", "swarm", "--connect", address_of(server), "--json",
                                        "--clients", clients, "--seconds", to_second + 6)
                finally:
                    server.send_signal(signal.SIGINT)
            lines = [json.loads(line) for line in timings.read_text().splitlines()]
        seconds = [line for line in lines if from_second < line["tick"] / TICKS_A_SECOND <= to_second + 1]
        if len(seconds) <= to_second - from_second:
            raise RunFailed(f"the match did not run from second {from_second} to {to_second}")
        return Served(core_share=(seconds[-1]["cpu_seconds"] - seconds[0]["cpu_seconds"]) / (len(seconds) - 1),
                      tick_ms=[ms for second in seconds[1:] for ms in second["tick_ms"]],
                      peak_mb=lines[-1]["peak_mb"],
                      fewest_alive=min(second["alive"] for second in seconds),
                      swarm=json.loads(swarm))


def address_of(server: "subprocess.Popen[str]") -> str:
    for line in server.stdout or []:
        if address := re.search(r"127\.0\.0\.1:\d+", line):
            return address.group()
    raise RunFailed(f"shackle-server exited with {server.wait()}")
