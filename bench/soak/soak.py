"""Keeps a real server under bad weather on loopback, and exits 1 if it crashes, hangs, sticks or grows.

Mixed rooms fill and empty while clients join, leave, stall and are killed, at 25% loss and 25% duplicates each way,
with malformed traffic beside them. See docs/security.md.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from crowd import Crowd
from lossy_relay import LossyRelay
from malformed import Malformed
from watched import SoakFailed, WatchedServer

MEMORY = "process_resident_memory_bytes"
FILES = "process_open_fds"
# From this length on, rooms are left to close by themselves, and memory has had time to settle.
LONG_MINUTES = 10
MOST_GROWTH = 1.15
# A killed client is silent for 20 s, and its place and then its room are kept for 120 s.
QUIET_SECONDS = 180


def give_an_order(server: WatchedServer, rooms: list[dict[str, Any]], luck: random.Random) -> None:
    clients = [client["id"] for room in rooms for client in room["clients"]]
    order = luck.choices(["announce", "mute", "kick", "close"], [8, 4, 4, 1])[0]
    if order == "announce" or not clients:
        server.ask("/api/admin/announce", {"text": "Still here"})
    elif order == "close":
        server.ask("/api/admin/close", {"room": luck.choice(rooms)["code"]})
    else:
        server.ask(f"/api/admin/{order}", {"player": luck.choice(clients)})


def weather(server: WatchedServer, flags: argparse.Namespace) -> list[dict[str, float]]:
    """Returns the metrics of each second."""
    luck = random.Random(flags.seed)
    relay = LossyRelay(("127.0.0.1", server.port), flags.seed)
    malformed = Malformed(("127.0.0.1", server.port), relay, flags.seed)
    crowd = Crowd(flags.programs / "shackle-lab", server.port, relay.port, 4 if flags.sanitized_server else 12,
                  flags.seed)
    relay.start()
    malformed.start()
    samples = [server.metrics()]
    try:
        end = time.monotonic() + 60 * flags.minutes
        # On a slow machine a short run goes on until it has seen some play.
        while time.monotonic() < end + (0 if samples[-1]["shackle_snapshots_lost_total"] else 300):
            rooms = server.rooms()
            crowd.stir([room["code"] for room in rooms], may_create=len(rooms) < 8)
            if luck.random() < 0.15:
                give_an_order(server, rooms, luck)
            samples.append(server.metrics())
            time.sleep(1)
    finally:
        crowd.disperse()
        malformed.stopping.set()
        malformed.join()
    for what, count in [*crowd.counts.items(), ("datagrams through the lossy relay", relay.datagrams),
                        ("malformed datagrams", malformed.datagrams), ("malformed connections", malformed.connections),
                        *(("swarms that said: " + said, count) for said, count in crowd.endings.most_common())]:
        print(f"{count:>10,}  {what}")
    return samples


def await_quiet(server: WatchedServer, files_at_first: float, hurry: bool) -> dict[str, float]:
    deadline = time.monotonic() + QUIET_SECONDS
    while True:
        rooms, now = server.rooms(), server.metrics()
        if len(rooms) == 1 and not rooms[0]["clients"] and now["shackle_connections"] == 0 \
                and now[FILES] <= files_at_first:
            return now
        if time.monotonic() > deadline:
            raise SoakFailed(f"with nobody left, it has {now[FILES]:.0f} files open and these rooms: {rooms}")
        for room in rooms if hurry else []:
            server.ask("/api/admin/close", {"room": room["code"]})
        time.sleep(1)


def judge(samples: list[dict[str, float]], first: dict[str, float], last: dict[str, float], long: bool) -> None:
    for name, value in last.items():
        if name.startswith(("shackle_matches", "shackle_snapshots", "shackle_refused", "shackle_room_failures")):
            print(f"{value:>10,.0f}  {name}")
    print(f"{max(sample['shackle_players'] for sample in samples):>10.0f}  players at most")
    third = max(len(samples) // 3, 1)
    for name, label, unit in ((MEMORY, "Memory, MB", 1e6), (FILES, "Open files", 1)):
        medians = [statistics.median(sample[name] for sample in part) / unit
                   for part in (samples[:third], samples[third:-third] or samples, samples[-third:])]
        print(f"{label}: {first[name] / unit:.0f} at first; medians of {', '.join(f'{each:.0f}' for each in medians)} "
              f"by thirds; {max(sample[name] for sample in samples) / unit:.0f} at most; "
              f"{last[name] / unit:.0f} once empty")
        if long and medians[2] > MOST_GROWTH * max(medians[:2]):
            raise SoakFailed(f"{label}: it keeps growing")
    weathered = ("shackle_matches_started_total", "shackle_snapshots_lost_total",
                 'shackle_refused_total{reason="malformed"}', *(["shackle_matches_finished_total"] if long else []))
    for name in weathered:
        if last[name] == 0:
            raise SoakFailed(f"{name} is 0, so the soak proved nothing")


def soak(server: WatchedServer, flags: argparse.Namespace) -> None:
    first = server.metrics()
    samples = weather(server, flags)
    long = flags.minutes >= LONG_MINUTES
    judge(samples, first, await_quiet(server, first[FILES], hurry=not long), long)
    server.process.terminate()
    if (status := server.process.wait(timeout=120)) != 0:
        raise SoakFailed(f"the server ended with {status}")
    if server.complaints():
        raise SoakFailed("the server logged an error")


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("--programs", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--minutes", type=int, choices=range(1, 1441), default=30, metavar="N", help="30 by default")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--sanitized-server", type=Path, metavar="PROGRAM", help="a slow one, for fewer clients")
    flags = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = None
        try:
            server = WatchedServer(flags.sanitized_server or flags.programs / "shackle-server", Path(folder),
                                   flags.seed, slow=flags.sanitized_server is not None)
            soak(server, flags)
        except (SoakFailed, OSError, subprocess.TimeoutExpired) as failure:
            print(*(server.complaints()[:200] if server else []), f"scripts/soak: {failure}", sep="\n", file=sys.stderr)
            return 1
        finally:
            if server and server.process.poll() is None:
                server.process.kill()
    print("No crash, hang or stuck room.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
