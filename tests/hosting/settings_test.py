"""The config file, the environment and the flags."""

import json
import re
import socket
import unittest

from real_programs import ROOT, TOKEN, WithPrograms


class Settings(WithPrograms):
    def test_flags_come_before_the_environment_and_that_before_the_file(self) -> None:
        (self.home / "token").write_bytes(f"{TOKEN}\r\n".encode("utf-16"))
        config = self.home / "server.toml"
        config.write_bytes(b"\xef\xbb\xbfmode = 'race'\r\nplayers = 2\r\nroom_name = 'File'\r\nno_bots = true\r\n"
                           b"state = 'kept'\r\nadmin_token_file = 'token'\r\nlog_format = 'json'\r\n")
        self.environment |= {"SHACKLE_CONFIG": str(config), "SHACKLE_PLAYERS": "3", "SHACKLE_ROOM_NAME": "Environment",
                             "SHACKLE_PASSWORD": ""}
        self.serve("--room-name", "Flag")
        room = json.loads(self.admin("list", "--json")[1])["rooms"][0]
        self.assertEqual([room[key] for key in ("game", "seats", "name", "bots", "locked")],
                         ["race", 3, "Flag", False, False])
        self.assertTrue((self.home / "kept/identity.key").exists())
        self.await_log("opened")
        self.assertEqual([json.loads(line)["room"] for line in self.log.read_text().splitlines()], [room["code"]])

    def test_changes_to_tables_add_up(self) -> None:
        (self.home / "server.toml").write_text("set = ['match.players=9', 'match.team_size=2', 'island.width=70']")
        self.serve("--config", self.home / "server.toml", "--admin-token", TOKEN, "--set", "match.players=6")
        room = json.loads(self.admin("list", "--json", "--admin-token", TOKEN)[1])["rooms"][0]
        self.assertEqual((room["seats"], room["team_size"]), (6, 2))

    def assert_refused(self, complaint: str, *flags: object) -> None:
        status, output = self.finish("shackle-server", *flags)
        self.assertEqual((status, output.count("\n")), (2, 1), output)
        self.assertIn(complaint, output)

    def test_a_bad_value_gets_one_line_that_names_its_source(self) -> None:
        config = self.home / "server.toml"
        for text, complaint in {"\nport = 70000": "server.toml:2: port: expected a whole number from 0 to 65535",
                                "prot = 1": "server.toml:1: unknown key 'prot'; did you mean 'port'?",
                                "port = [1, 2]": "port: expected one value",
                                "no_bots = 'perhaps'": "no_bots: expected true or false",
                                "players = 'many'": "players: expected a whole number",
                                "port = ": "server.toml:1: not valid TOML",
                                "version = 2": "reads only version 1",
                                "tls_key = 'key.pem'": "--tls-cert and --tls-key need each other",
                                "admin_token = 'a'\nadmin_token_file = 'b'": "keep only one of the two",
                                "admin_token = 'short'": "the admin token must be 16"}.items():
            config.write_text(text)
            self.assert_refused(complaint, "--config", config)
        self.assert_refused("cannot read", "--config", self.home / "missing.toml")
        self.assert_refused("--log-format: expected text or json", "--log-format", "xml")
        self.environment["SHACKLE_MAX_ROOMS"] = "none"
        self.assert_refused("SHACKLE_MAX_ROOMS: expected a whole number")

    def test_a_busy_port_gets_one_line(self) -> None:
        for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM):
            with socket.socket(socket.AF_INET, kind) as busy:
                busy.bind(("127.0.0.1", 0))
                self.assert_refused("in use", "--port", busy.getsockname()[1], "--no-web")

    def test_damaged_bans_stop_the_server_and_are_left_alone(self) -> None:
        (self.home / "bans.toml").write_text("[[ban")
        self.assert_refused("bans.toml:1", "--state", self.home, "--port", 0)
        self.assertEqual((self.home / "bans.toml").read_text(), "[[ban")

    def test_the_example_explains_every_flag(self) -> None:
        flags = set(re.findall(r"^  --([a-z-]+)", self.finish("shackle-server", "--help")[1], re.MULTILINE))
        keys = re.findall(r"^# (\w+) = ", (ROOT / "deploy/server.toml").read_text(), re.MULTILINE)
        self.assertEqual({key.replace("_", "-") for key in keys}, flags - {"config", "version"})

    def test_the_token_is_not_sent_abroad_in_plain_text(self) -> None:
        # A name that no resolver answers, should the guard ever fail.
        self.assert_refused("plain text", "admin", "list", "--admin-token", TOKEN, "--connect", "http://a.invalid/")


if __name__ == "__main__":
    unittest.main()
