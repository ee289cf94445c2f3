"""The code and data/words agree: each key that is asked for exists and is filled, and each row is asked for."""

import re
import tomllib
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TOKEN = re.compile(r"""//[^\n]*|'(?:\\.|[^'\\\n])'|"(?:\\.|[^"\\\n])*"|\w+|\S""")
KEY = re.compile(r'"(\w+(?:\.\w+)+)"')
FILE_ENDINGS = (".toml", ".hpp", ".png", ".replay", ".log")
SPEAKERS = ("say", "words", "words_")

Rows = dict[str, set[str]]


def rows_of(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, set[str]]]:
    """Each key, with the placeholders that must be filled."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from rows_of(value, f"{prefix}.{name}")
            continue
        text = value if isinstance(value, str) else " ".join([*value, "{count}"])
        yield f"{prefix}.{name}", {found for found in re.findall(r"\{\{|\{(\w+)\}", text) if found}


def calls_in(tokens: list[str]) -> Iterator[tuple[list[str], set[str] | None]]:
    """For each say(...) or words(...), the keys that it may ask for, and its fills if they are written there."""
    for start, token in enumerate(tokens):
        if token not in SPEAKERS or tokens[start + 1] != "(":
            continue
        keys: list[str] = []
        fills: set[str] | None = set()
        depth, in_fills = 0, False
        for at in range(start + 1, len(tokens)):
            depth += (tokens[at] in "({") - (tokens[at] in ")}")
            if depth == 0:
                break
            if depth == 1 and tokens[at] == "," and not in_fills:
                in_fills = True
                fills = fills if tokens[at + 1] == "{" else None
            elif not in_fills and depth == 1 and KEY.fullmatch(tokens[at]):
                keys.append(tokens[at].strip('"'))
            elif fills is not None and depth == 3 and tokens[at - 1] == "{":
                fills.add(tokens[at].strip('"'))
        yield keys, fills


def drawn_as_keys() -> set[str]:
    """Placeholders that hud/instruction.hpp draws as the player's bindings, and that nobody fills."""
    header = (ROOT / "src/shackle/input/bindings.hpp").read_text(encoding="utf-8")
    actions = header.split("names_of(Action")[1].split(";")[0]
    return {"move", "steer", "look", *re.findall(r'"(\w+)"', actions)}


def faults(rows: Rows, sources: dict[str, str], unfilled: set[str]) -> list[str]:
    files = {key.split(".")[0] for key in rows}
    unused = set(rows)
    found = []
    for path, source in sources.items():
        tokens = TOKEN.findall(source)
        for at, token in enumerate(tokens):
            name = token.strip('"')
            is_group = tokens[at - 2:at] == ["among", "("] and token.startswith('"')
            if not is_group and (not KEY.fullmatch(token) or name.endswith(FILE_ENDINGS)):
                continue
            named = {name} if name in rows else {key for key in rows if key.startswith(name + ".")}
            unused -= named
            if not named and is_group:
                found.append(f"{path}: no group {name}")
            # Tables have dotted names too, so only where there is a screen is every such text a key.
            elif not named and name.split(".")[0] in files and re.search(r"/(ui|hud|shell|view)/", path):
                found.append(f"{path}: no row {name}")
        for keys, fills in calls_in(tokens):
            for key in keys:
                if key not in rows:
                    found.append(f"{path}: no row {key}")
                elif fills is not None:
                    found += [f"{path}: {key} is not given {{{name}}}" for name in rows[key] - (fills or unfilled)]
    return sorted({*found, *(f"nothing asks for {key}" for key in unused)})


class Words(unittest.TestCase):
    maxDiff = None

    def test_the_game_and_its_words_agree(self) -> None:
        rows: Rows = {}
        for file in (ROOT / "data/words").glob("*.toml"):
            rows.update(rows_of(tomllib.loads(file.read_text(encoding="utf-8")), file.stem))
        sources = {str(file.relative_to(ROOT)): file.read_text(encoding="utf-8")
                   for file in ROOT.glob("src/**/*.[ch]pp")}
        self.assertEqual(faults(rows, sources, drawn_as_keys()), [])

    def test_each_kind_of_fault_is_found(self) -> None:
        table = {"hi": "Hi {name} {{x}}", "kills": ["a kill", "kills"], "idle": "", "side": {"left": "", "right": ""}}
        source = """say("hud.hi", {{"name", f(a, "count")}}); words(x ? "hud.kills" : "hud.hi", {{"name", 1}});
                    say("hub.hi"); key = "hud.bye"; words.among("hud.side", side); // "hud.idle"
                 """
        self.assertEqual(faults(dict(rows_of(table, "hud")), {"a/hud/b": source}, set()), [
            "a/hud/b: hud.kills is not given {count}",
            "a/hud/b: no row hub.hi",
            "a/hud/b: no row hud.bye",
            "nothing asks for hud.idle",
        ])


if __name__ == "__main__":
    unittest.main()
