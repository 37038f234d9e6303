import re
from pathlib import Path

import pytest

from dnieper_tui.solver.results.judgement import HABITS

PROJECT = Path(__file__).parents[1]
PAGES = [*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md")]
SOURCES = ["*.py", *(f"{folder}/**/*.py" for folder in ("dnieper_tui", "tests", "scripts", "migrations"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_every_link_file_and_script_that_a_page_names_is_there(page):
    text, missing = page.read_text("utf-8"), []
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        if not linked.exists() or (anchor and anchor not in anchors(linked)):
            missing.append(f"{target}#{anchor}")
    paths = [f"/{path.as_posix()}" for pattern in SOURCES for path in PROJECT.glob(pattern)]
    scripts = [f"{name.replace('.', '/')}.py" for name in re.findall(r"-m (scripts[\w.]+)", text)]
    named = [*re.findall(r"`([\w/]+\.py)`", text), *scripts]
    missing += [name for name in named if not any(path.endswith(f"/{name}") for path in paths)]
    assert not missing


def test_the_manual_has_every_habit_word_for_word():
    manual = (PROJECT / "docs/learning.md").read_text("utf-8")
    assert [habit for habit in HABITS.values() if habit not in manual] == []
