"""Swarms of real clients that come, go, stall and are killed."""

import random
import signal
import subprocess
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

# Each with the seats of a room that is created for it.
MODES = [("race", 4), ("factory", 4), ("chained", 12), ("race_cup", 4), ("squads", 20), ("course", 4)]
# A server lets one address create a room this often.
CREATION_SECONDS = 31
CREATIONS_AT_ONCE = 4


@dataclass
class Swarm:
    process: "subprocess.Popen[str]"
    steady: bool  # Left alone, so that whole matches are played.
    stalled_until: float = 0


class Crowd:
    def __init__(self, lab: Path, tcp_port: int, udp_port: int, most_swarms: int, seed: int) -> None:
        self.lab = lab
        self.ways = [["--connect", f"127.0.0.1:{udp_port}"]] * 2 + [
            ["--connect", f"127.0.0.1:{tcp_port}", "--tcp", "--link", "ping=60,loss=25,duplicate=25"]]
        self.most_swarms = most_swarms
        self.random = random.Random(seed)
        self.swarms: list[Swarm] = []
        self.next_creation = time.monotonic() - (CREATIONS_AT_ONCE - 1) * CREATION_SECONDS
        self.counts: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()

    def stir(self, codes: list[str], may_create: bool) -> None:
        """Call about once a second. Raises if a client has crashed."""
        now = time.monotonic()
        for swarm in list(self.swarms):
            if swarm.process.poll() is not None:
                self.collect(swarm)
            elif swarm.stalled_until:
                if now >= swarm.stalled_until:
                    swarm.stalled_until = 0
                    swarm.process.send_signal(signal.SIGCONT)
            elif not swarm.steady and (luck := self.random.random()) < 0.04:
                self.counts["swarms killed" if luck < 0.015 else "swarms stalled"] += 1
                swarm.process.send_signal(signal.SIGKILL if luck < 0.015 else signal.SIGSTOP)
                swarm.stalled_until = now + self.random.choice([1, 3, 8, 30])
        if len(self.swarms) >= self.most_swarms:
            return
        room = ["--room", self.random.choice(codes)]
        creates = may_create and now >= self.next_creation
        if creates:
            self.next_creation = max(self.next_creation, now - CREATIONS_AT_ONCE * CREATION_SECONDS) + CREATION_SECONDS
            mode, seats = MODES[self.counts["rooms asked for"] % len(MODES)]
            self.counts["rooms asked for"] += 1
            room = ["--mode", mode, "--players", str(seats)]
        self.start(room, steady=creates and sum(swarm.steady for swarm in self.swarms) < self.most_swarms // 3)

    def start(self, room: list[str], steady: bool) -> None:
        clients = self.random.randint(1, 4)
        seconds = self.random.randint(300, 600) if steady else self.random.randint(5, 90)
        command = [str(self.lab), "swarm", *self.random.choice(self.ways), *room, "--clients", str(clients),
                   "--seconds", str(seconds)]
        self.swarms.append(Swarm(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
                                                  text=True), steady))
        self.counts["clients started"] += clients

    def collect(self, swarm: Swarm) -> None:
        self.swarms.remove(swarm)
        errors = swarm.process.communicate()[1]
        # 1 says that the server dropped one, as it should after a long stall.
        if swarm.process.returncode not in (0, 1, -signal.SIGKILL):
            raise ChildProcessError(f"a swarm ended with {swarm.process.returncode}: {errors}")
        for line in errors.splitlines():
            self.endings["".join(letter for letter in line if not letter.isdigit()).strip()] += 1

    def disperse(self) -> None:
        for swarm in self.swarms:
            swarm.process.kill()
            swarm.process.communicate()
        self.swarms.clear()
