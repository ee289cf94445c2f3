"""Measures the server against its targets, and prints the tables of docs/performance.md.

It takes about ten minutes, and wants two idle cores. Exits 1 if a target is missed.
"""

import argparse
import math
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from plot import plot
from runs import Programs, RunFailed, Served, percentile

TICK_MS = 1000 / 60
SQUARE_METRES_A_PLAYER = 1050
MOST_GROWTH = 2.5
NOBODY_DIES = ["combat.health=10000"]
# A square with a diagonal of 100 m. Every shot is fired, for no magazine runs out.
BRAWL = [*NOBODY_DIES, "island.width=70", "flight.enabled=false", "loot.starting_items=['rifle']",
         "items.rifle.weapon.magazine=999"]


class Report:
    def __init__(self, programs: Programs, peer_us: float | None, plot_file: Path | None) -> None:
        self.programs = programs
        self.peer_us = peer_us
        self.plot_file = plot_file
        self.missed = False
        self.breakdowns: dict[int, dict[str, float]] = {}

    def row(self, work: str, figure: float, unit: str, most: float | None = None, digits: int = 0) -> None:
        target = "" if most is None else f"{most:,.{digits}f}{unit}"
        if most is not None and figure > most:
            self.missed = True
            target += ": **missed**"
        print(f"| {work} | {figure:,.{digits}f}{unit} | {target} |", flush=True)

    def bots(self) -> None:
        match = self.programs.in_process("bots")
        self.row("A whole royale of 100 bots: CPU for each living player-second", match["cpu_us_per_player_second"],
                 " µs", self.peer_us and self.peer_us / 5)
        if self.peer_us:
            self.row("The peer's", self.peer_us, " µs")
        self.row(f"Of its {match['ticks']:,} steps, those that allocate", match["allocating_ticks"], "", 0)

    def served(self, work: str, run: Served, most_percent: float, most_tick_ms: float) -> None:
        if run.fewest_alive < 100:
            raise RunFailed(f"{work}: only {run.fewest_alive} stayed alive")
        self.row(f"{work}: share of a core", 100 * run.core_share, "%", most_percent, 1)
        self.row("Its 99th percentile tick", percentile(run.tick_ms, 0.99), " ms", most_tick_ms, 1)
        self.row("Its shots a second", 100 * run.swarm["shots"] / run.swarm["played_seconds"], "")

    def match(self) -> None:
        run = self.programs.over_udp(100, 0, 120, NOBODY_DIES)
        self.served("100 UDP clients in a royale", run, 25, TICK_MS / 2)
        self.row("Its traffic for each client: down", run.swarm["down_kbps"], " kbit/s", 64)
        self.row("Down, in any client's worst second", run.swarm["worst_down_kbps"], " kbit/s", 256)
        self.row("Up", run.swarm["up_kbps"], " kbit/s", 48)
        self.row("Its server's peak memory", run.peak_mb, " MB", 100)

    def brawl(self) -> None:
        run = self.programs.over_udp(100, 2, 42, BRAWL)
        self.served("100 UDP clients firing within 100 m", run, 50, TICK_MS)
        self.row("Its traffic for each client: down", run.swarm["down_kbps"], " kbit/s")
        self.row("Up", run.swarm["up_kbps"], " kbit/s")

    def thousand(self) -> None:
        run = self.programs.in_process("people", 2, 60, "match.players=1000")
        if min(run["seated"], run["alive"]) < 1000:
            raise RunFailed(f"of 1,000 players, {run['seated']} were seated and {run['alive']} stayed alive")
        self.row("1,000 players on 1 km, with two threads: 99th percentile tick", percentile(run["tick_ms"], 0.99),
                 " ms", TICK_MS, 1)
        self.row("Its mean tick", sum(run["tick_ms"]) / len(run["tick_ms"]), " ms", digits=1)
        self.row("Its shots a second", 1000 * run["shots_per_player_second"], "")
        self.row("Its peak memory, with the stand-ins", run["peak_mb"], " MB", 600)

    def growth(self) -> None:
        def cost_of(players: int, *settings: str) -> dict[str, Any]:
            width = min(round(math.sqrt(players * SQUARE_METRES_A_PLAYER)), 1000)
            return self.programs.in_process("people", 1, 30, f"match.players={players}", f"island.width={width}",
                                            *settings)

        runs = {players: cost_of(players) for players in (100, 250, 500, 750, 1000)}
        costs = [(players, run["cpu_us_per_player_second"]) for players, run in runs.items()]
        self.breakdowns = {players: runs[players]["parts_ms"] for players in (100, 1000)}
        small, large = costs[0][1], costs[-1][1]
        self.row("Cost for each player, from 100 on 324 m to 1,000 on 1 km", large / small, " times", MOST_GROWTH, 2)
        self.row("The same, if the 100 have the crowd's lighter fog too",
                 large / cost_of(100, "fog.crowd_lookouts=0")["cpu_us_per_player_second"], " times", digits=2)
        if self.plot_file:
            self.plot_file.write_text(plot(costs, MOST_GROWTH * small), encoding="utf-8")

    def loot(self) -> None:
        self.row("Loot for 5,000 spots: the slowest of 21", self.programs.in_process("loot")["slowest_ms"], " ms",
                 10, 1)

    def factory(self) -> None:
        share = re.findall(r"([\d.]+)% of a core", self.programs.output("bench-factory", "crowd", 3))
        self.row("500 factory enemies in a frenzy, and 50 turrets: share of a core", float(share[0]), "%", 25, 1)

    def print_breakdown(self) -> None:
        if not self.breakdowns:
            return
        small, large = self.breakdowns.values()
        print("\n| Part of the mean tick, on one thread | 100 players, µs | 1,000 players, µs |\n| --- | --- | --- |")
        for part in sorted(large, key=lambda name: -large[name]):
            print(f"| {part.capitalize()} | {1000 * small[part]:,.0f} | {1000 * large[part]:,.0f} |")
        print(f"| All | {1000 * sum(small.values()):,.0f} | {1000 * sum(large.values()):,.0f} |")


RUNS: dict[str, Callable[[Report], None]] = {
    run.__name__: run
    for run in (Report.bots, Report.match, Report.brawl, Report.thousand, Report.growth, Report.loot, Report.factory)
}


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--peer", type=positive, metavar="MICROSECONDS",
                        help="another server's CPU for each player-second on this machine, for comparison")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg", help="draws cost against players")
    parser.add_argument("--only", nargs="+", choices=RUNS, default=RUNS, metavar="RUN", help=", ".join(RUNS))
    flags = parser.parse_args()
    if flags.plot and not flags.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {flags.plot.parent}")

    report = Report(Programs(flags.programs), flags.peer, flags.plot)
    print("| Work | Measured | At most |\n| --- | --- | --- |", flush=True)
    try:
        for name in flags.only:
            RUNS[name](report)
    except (RunFailed, OSError, subprocess.TimeoutExpired) as failure:
        print(f"scripts/benchmark: {failure}", file=sys.stderr)
        return 2
    report.print_breakdown()
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
