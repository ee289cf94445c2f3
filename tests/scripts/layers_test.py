"""The include direction check, on small trees that break one rule each."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def check(file: str, header: str, linked: str = "libc.so.6") -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder)
        shutil.copy(ROOT / "src/layers.txt", source)
        (source / file).parent.mkdir(parents=True)
        (source / file).write_text(f'#pragma once\n#include "{header}"\n')
        (source / "ldd").write_text(f"#!/bin/sh\necho '\t{linked} => /lib/{linked}'\n")
        (source / "ldd").chmod(0o755)
        return subprocess.run([sys.executable, ROOT / ".ci/layers", source, "--server", "server"], text=True,
                              capture_output=True, env={**os.environ, "PATH": folder})


class Layers(unittest.TestCase):
    def test_allows(self) -> None:
        for file, header in [
            ("shackle/sim/a.cpp", "shackle/core/math.hpp"),
            ("shackle/sim/a.cpp", "shackle/sim/a.hpp"),
            ("shackle/render/a.cpp", "GLES3/gl3.h"),
            ("shackle/modes/royale/view/a.cpp", "shackle/modes/royale/shared/a.hpp"),
            ("shackle/modes/royale/server/a.cpp", "shackle/bots/a.hpp"),
            ("apps/game/a.cpp", "SDL2/SDL.h"),
        ]:
            with self.subTest(file=file, header=header):
                self.assertEqual(check(file, header).returncode, 0)

    def test_refuses_and_names_the_line(self) -> None:
        for file, header in [
            ("shackle/core/a.hpp", "shackle/sim/a.hpp"),
            ("shackle/render/a.cpp", "shackle/audio/a.hpp"),
            ("shackle/core/a.cpp", "../sim/a.hpp"),
            ("shackle/shell/a.cpp", "apps/games/a.hpp"),
            ("shackle/shell/a.cpp", "SDL2/SDL.h"),
            ("shackle/server/a.cpp", "GLES3/gl3.h"),
            ("shackle/modes/royale/shared/a.cpp", "shackle/modes/royale/server/a.hpp"),
            ("shackle/modes/royale/shared/a.cpp", "shackle/modes/royale/view/a.hpp"),
            ("shackle/modes/royale/server/a.cpp", "shackle/render/a.hpp"),
            ("shackle/modes/royale/view/a.cpp", "shackle/nav/a.hpp"),
            ("shackle/modes/race/shared/a.cpp", "shackle/modes/royale/shared/a.hpp"),
        ]:
            with self.subTest(file=file, header=header):
                run = check(file, header)
                self.assertEqual(run.returncode, 1)
                self.assertIn(f"{file}:2: {header}", run.stdout)

    def test_refuses_a_module_with_no_row(self) -> None:
        self.assertIn("stray is not in layers.txt", check("shackle/stray/a.cpp", "vector").stdout)

    def test_refuses_a_server_that_links_graphics(self) -> None:
        for library in ("libSDL2-2.0.so.0", "libGLESv2.so.2"):
            run = check("shackle/core/a.cpp", "vector", library)
            self.assertEqual((run.returncode, run.stdout), (1, f"server: links {library}\n"))


if __name__ == "__main__":
    unittest.main()
