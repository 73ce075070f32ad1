"""The parts of the package's layout that import-linter cannot see."""

import re
from pathlib import Path

from tests.test_process import run

PACKAGE = Path(__file__).parents[1] / "pytoep"


def test_at_most_four_private_modules_are_loose():
    """A compiled module is counted by its stub."""
    loose = [path.name for path in PACKAGE.glob("_[!_]*") if path.suffix in (".py", ".pyi", ".c")]
    assert 0 < len(loose) <= 4, loose


def test_at_most_three_files_import_by_string():
    by_string = re.compile(r"\b(import_module|__import__|resolve_name|find_spec|run_module)\b")
    found = [path.name for path in PACKAGE.rglob("*.py") if by_string.search(path.read_text(encoding="utf-8"))]
    assert 0 < len(found) <= 3, found


def test_both_games_have_the_same_files():
    toepen, tock = ({path.name for path in (PACKAGE / game).glob("*.py")} for game in ("toepen", "tock"))
    assert toepen ^ tock == {"_drafts.py", "geometry.py", "places.py", "rounds.py"}


def test_a_game_loads_its_parts_on_first_use():
    code = """
import sys, pytoep.tock
pytoep.tock.State().legal_moves()
parts = "toepen events _formats _render tock._codec tock._parser tock.drawing words.en"
print([part for part in parts.split() if f"pytoep.{part}" in sys.modules])
"""
    assert run(code) == "[]\n"


def test_a_thread_can_use_rules_while_another_is_still_importing_their_game():
    code = """
import sys, threading

def use():
    print(sys.modules["pytoep.tock.rules"].Rules()._descriptor.name)

class Pause:
    def find_spec(self, name, path, target=None):
        if name == "pytoep.tock.state":
            thread.start()
            thread.join(0.2)

thread = threading.Thread(target=use)
sys.meta_path.insert(0, Pause())
import pytoep.tock
thread.join()
"""
    assert run(code) == "tock\n"
