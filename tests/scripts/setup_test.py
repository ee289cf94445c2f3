"""./play and ./test, on a copy whose PATH holds only fakes that log their arguments, and a few real basics."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BASICS = "bash diff dirname env grep ln nproc readlink rm sed sort".split()
PACKAGES = """
# package  needed by  sign
has-dpkg   build      include/no-such-header.h
has-sign   build      cmake
lib-build  build      include/no-such-header.h
lib-media  media      no-such-command
lib-font   media,web  no-such-command
lib-game   window     no-such-command
lib-test   test       no-such-command
"""


class Setup(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.checkout = self.home / "a checkout"
        shutil.copytree(ROOT / "scripts", self.checkout / "scripts")
        for script in ("play", "test"):
            shutil.copy(ROOT / script, self.checkout)
        (self.checkout / "scripts/packages.txt").write_text(PACKAGES)
        for name in ("cmake", "ctest", "apt-get", "emcmake", "npm"):
            self.fake(name)
        for name in BASICS:
            (self.home / "bin" / name).symlink_to(shutil.which(name) or name)
        self.fake("id", "echo 0")
        self.fake("sudo", '"$@"')
        self.fake("dpkg-query", '[ "$3" = has-dpkg ] && echo install ok installed')
        self.fake("node", "echo hash 1")
        self.fake("playwright", folder=self.checkout / "node_modules/.bin")
        (self.checkout / "build/release/share").mkdir(parents=True)
        self.fake("determinism_scene", "echo hash 1", self.checkout / "build/release/tests/bin")
        for program in ("shackle", "shackle-server", "shackle-lab"):
            self.fake(program, f"echo {program} ran", self.checkout / "build/release/bin")

    def fake(self, name: str, body: str = "", folder: Path | None = None) -> None:
        file = (folder or self.home / "bin") / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'#!/bin/sh\necho "{name} $*" >>"$HOME/log"\n{body}\n')
        file.chmod(0o755)

    def run_script(self, script: str, *flags: str, **environment: str) -> subprocess.CompletedProcess[str]:
        (self.home / "log").write_text("")
        return subprocess.run([str(self.checkout / script), *flags], cwd=self.home, capture_output=True, text=True,
                              env={"PATH": str(self.home / "bin"), "HOME": str(self.home), **environment})

    def calls(self, name: str) -> list[str]:
        lines = (self.home / "log").read_text().splitlines()
        return [line.partition(" ")[2] for line in lines if line.startswith(f"{name} ")]

    def installed(self) -> list[str]:
        return [word for call in self.calls("apt-get") for word in call.partition("recommends")[2].split()]

    def test_each_program_installs_and_builds_only_its_own(self) -> None:
        media = ["lib-build", "lib-media", "lib-font"]
        for words, program, packages in [(["--players", "8"], "shackle", [*media, "lib-game"]),
                                         (["host"], "shackle-server", ["lib-build"]),
                                         (["lab"], "shackle-lab", media)]:
            run = self.run_script("play", *words, "--seed", "7", DISPLAY=":9")
            self.assertEqual((run.returncode, run.stdout), (0, f"{program} ran\n"))
            self.assertEqual(self.installed(), packages)
            self.assertEqual(self.calls("sudo"), [])
            self.assertIn("-DSHACKLE_TESTS=OFF", self.calls("cmake")[0])
            self.assertEqual("-DSHACKLE_GAME=ON" in self.calls("cmake")[0], program == "shackle")
            self.assertTrue(self.calls("cmake")[1].endswith(f"--target {program}"))
            self.assertEqual(self.calls(program), ["--players 8 --seed 7" if program == "shackle" else "--seed 7"])

    def test_a_ready_machine_is_not_touched(self) -> None:
        self.fake("dpkg-query", "echo install ok installed")
        (self.checkout / "build/release/CMakeCache.txt").write_text("SHACKLE_GAME:BOOL=ON\nSHACKLE_TESTS:BOOL=ON\n")
        (self.checkout / "build/release/build.ninja").touch()
        self.assertEqual(self.run_script("play", DISPLAY=":9").returncode, 0)
        self.assertEqual(self.calls("apt-get"), [])
        self.assertEqual([call.split()[0] for call in self.calls("cmake")], ["--build"])

    def test_a_user_installs_through_sudo_or_is_told_the_command(self) -> None:
        self.fake("id", "echo 1000")
        self.assertEqual(self.run_script("play", "host").returncode, 0)
        self.assertEqual((len(self.calls("sudo")), self.installed()), (2, ["lib-build"]))
        (self.home / "bin/sudo").unlink()
        run = self.run_script("play", "host")
        self.assertEqual((run.returncode, self.calls("apt-get")), (1, []))
        self.assertIn("apt-get install lib-build", run.stderr)

    def test_with_no_apt_it_lists_the_packages(self) -> None:
        (self.home / "bin/apt-get").unlink()
        run = self.run_script("test")
        self.assertEqual((run.returncode, self.calls("cmake")), (1, []))
        self.assertEqual(run.stderr.split()[-6:],
                         ["again:", "lib-build", "lib-media", "lib-font", "lib-game", "lib-test"])

    def test_a_failure_stops_the_script(self) -> None:
        for tool, script in [("ctest", "test"), ("cmake", "play"), ("apt-get", "play")]:
            self.fake(tool, "exit 1")
            run = self.run_script(script)
            self.assertEqual((run.returncode, run.stdout), (1, ""))
            self.fake(tool)

    def test_with_no_display_bots_play_in_the_terminal(self) -> None:
        run = self.run_script("play", "--players", "8", "--size", "9x9", "--set=zone.x=1")
        self.assertEqual(self.calls("shackle-lab"), ["sim --mode royale --feed --players 8 --set=zone.x=1"])
        self.assertEqual(self.installed(), ["lib-build", "lib-media", "lib-font"])
        for words in ("no display", "./play host", "--size 9x9"):
            self.assertIn(words, run.stderr)
        self.run_script("play", "--mode", "duos")
        self.assertEqual(self.calls("shackle-lab"), ["sim --feed --mode duos"])

    def test_some_flags_need_no_display(self) -> None:
        for flags in (["--help"], ["--version"], ["--mode", "royale", "--screenshot", "a.png"]):
            self.assertEqual(self.run_script("play", *flags).stdout, "shackle ran\n")

    def test_a_host_serves_the_browser_client_only_if_it_has_just_built(self) -> None:
        served = self.checkout / "build/release/share/shackle-web"
        run = self.run_script("play", "host")
        self.assertEqual((run.stdout, served.is_symlink()), ("shackle-server ran\n", False))
        self.assertRegex(run.stderr, "(?s)no Emscripten.*micromamba")

        self.fake("emcc", "echo 3.1.58")
        run = self.run_script("play", "host")
        self.assertEqual((run.stdout, self.installed()), ("shackle-server ran\n", ["lib-build", "lib-font"]))
        self.assertEqual(served.resolve(), self.checkout.resolve() / "build/web/share/shackle-web")
        self.run_script("play", DISPLAY=":9")
        self.assertTrue(self.calls("cmake")[-1].endswith("--target shackle-web"))

        self.fake("emcmake", "exit 1")
        self.assertNotIn("did not build", self.run_script("play", "host", "--help").stderr)
        run = self.run_script("play", "host")
        self.assertEqual((run.stdout, served.is_symlink()), ("shackle-server ran\n", False))
        self.assertIn("did not build", run.stderr)

    def test_a_failed_browser_test_fails_the_run(self) -> None:
        self.fake("emcc", "echo 3.1.58")
        self.fake("playwright", "exit 1", self.checkout / "node_modules/.bin")
        self.assertEqual(self.run_script("test").returncode, 1)
        self.assertEqual(len(self.calls("npm")), 1)

    def test_an_old_emscripten_is_a_skip_except_in_ci(self) -> None:
        self.fake("emcc", "echo 3.1.6")
        self.fake("apt-cache", "echo '  Candidate: 3.1.6~dfsg-5'")
        run = self.run_script("test")
        self.assertEqual((run.returncode, self.calls("emcmake")), (0, []))
        self.assertRegex(run.stderr, "SKIPPED.*WebAssembly.*micromamba")
        self.assertEqual(self.run_script("test", CI="true").returncode, 1)

    def test_emscripten_comes_from_apt_before_micromamba(self) -> None:
        self.fake("micromamba", "exit 1")
        self.run_script("test")
        self.assertRegex(self.calls("micromamba")[0], r"\.cache/shackle/emscripten-3.1.58 .*emscripten=3.1.58")
        self.fake("apt-cache", "echo '  Candidate: 3.1.69+dfsg-3'")
        self.fake("emcc", 'grep -q "recommends emscripten" "$HOME/log" && echo 3.1.69')
        self.assertIn("WebAssembly agrees", self.run_script("test").stdout)
        self.assertEqual(self.calls("micromamba"), [])

    def test_a_different_hash_under_node_fails(self) -> None:
        self.fake("emcc", "echo 4.0.1")
        self.assertEqual(self.run_script("test").returncode, 0)
        self.fake("node", "echo hash 2")
        run = self.run_script("test")
        self.assertEqual(run.returncode, 1)
        self.assertIn("> hash 2", run.stderr)


if __name__ == "__main__":
    unittest.main()
