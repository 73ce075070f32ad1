"""Bots that misbehave or keep notes. They are in a module of their own so that other processes can import them."""

import os
import signal
import sys
import time
from pathlib import Path

from pytoep import toepen

# Games of a few dozen moves.
QUICK = toepen.Rules(limit=3)


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Unlucky(First):
    """Fails in the way that `fault` names when it is dealt two tens."""

    def __init__(self, fault="raise"):
        self.fault = fault

    def choose(self, view):
        if sum(card.rank == "10" for card in view.hand) < 2:
            return super().choose(view)
        if self.fault == "raise":
            raise Unpicklable("two", "tens")
        if self.fault == "exit":
            sys.exit(3)
        if self.fault == "crash":
            os._exit(3)
        if self.fault == "hang":
            os.write(1, b"%d\n" % os.getpid())
            time.sleep(600)
        return self.fault


class Unpicklable(Exception):
    def __init__(self, count, what):
        super().__init__(f"{count} {what}")


class KillsItsWorker(First):
    """Plays as First does, but the first time that it has two tens it kills its own process."""

    def __init__(self, marker):
        self.marker = marker

    def choose(self, view):
        if sum(card.rank == "10" for card in view.hand) >= 2:
            try:
                Path(self.marker).touch(exist_ok=False)
            except FileExistsError:
                pass
            else:
                os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return super().choose(view)
