"""That the files of deploy/ agree with the server and with each other."""

import re
import unittest
from typing import Any

import yaml
from real_programs import ROOT, WithPrograms


def read(name: str) -> str:
    return (ROOT / "deploy" / name).read_text()


def load(name: str) -> Any:
    return yaml.safe_load(read(name))


class Deploy(WithPrograms):
    def setUp(self) -> None:
        super().setUp()
        self.help = self.finish("shackle-server", "--help")[1]
        self.game_server = load("agones/fleet.yaml")["spec"]["template"]["spec"]

    def default_of(self, flag: str) -> int:
        return int(re.findall(rf"{flag} N=(\d+)", self.help)[0])

    def test_every_variable_is_one_of_the_servers(self) -> None:
        for name in ("Dockerfile", "compose.yaml", "shackle-server.service", "agones/fleet.yaml"):
            for variable in re.findall(r"SHACKLE_(\w+)", read(name)):
                self.assertIn(f"  --{variable.lower().replace('_', '-')} ", self.help, name)

    def test_every_supervisor_waits_for_the_drain(self) -> None:
        for seconds in (load("compose.yaml")["services"]["shackle"]["stop_grace_period"].rstrip("s"),
                        re.findall(r"TimeoutStopSec=(\d+)", read("shackle-server.service"))[0],
                        self.game_server["template"]["spec"]["terminationGracePeriodSeconds"]):
            self.assertGreater(int(seconds), self.default_of("--drain-seconds"))

    def test_the_port_is_open_to_tcp_and_udp(self) -> None:
        port = self.default_of("--port")
        self.assertIn(f"EXPOSE {port}/tcp {port}/udp", read("Dockerfile"))
        self.assertEqual(load("compose.yaml")["services"]["shackle"]["ports"],
                         [f"{port}:{port}/tcp", f"{port}:{port}/udp"])
        self.assertEqual([(each["protocol"], each["containerPort"]) for each in self.game_server["ports"]],
                         [("TCPUDP", port)])

    def test_the_autoscaler_and_the_allocation_name_the_fleet_and_a_real_mode(self) -> None:
        name = load("agones/fleet.yaml")["metadata"]["name"]
        allocation = load("agones/allocation.yaml")["spec"]
        self.assertEqual(load("agones/autoscaler.yaml")["spec"]["fleetName"], name)
        self.assertEqual(allocation["selectors"], [{"matchLabels": {"agones.dev/fleet": name}}])
        self.assertTrue((ROOT / f"data/rules/{allocation['metadata']['labels']['mode']}.toml").exists())


if __name__ == "__main__":
    unittest.main()
