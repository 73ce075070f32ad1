"""What importing a game loads."""

from tests.test_process import run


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
