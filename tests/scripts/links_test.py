"""That the docs' links lead to files and headings that exist, and that the README leads to every page."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links_in(page: Path) -> list[tuple[Path, str]]:
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def anchors_in(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Links(unittest.TestCase):
    def test_each_leads_somewhere(self) -> None:
        broken = [f"{page.name}: {file.name}#{anchor}" for page in PAGES for file, anchor in links_in(page)
                  if not file.exists() or (anchor and anchor not in anchors_in(file))]
        self.assertEqual(broken, [])

    def test_the_readme_leads_to_every_page(self) -> None:
        self.assertEqual(set(PAGES[1:]) - {file for file, _ in links_in(PAGES[0])}, set())


if __name__ == "__main__":
    unittest.main()
