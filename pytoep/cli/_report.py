"""The `--json FILE` of a command that otherwise prints text."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeAlias

from pytoep._util.checks import printable
from pytoep._util.output import Output

Say: TypeAlias = Callable[[str], None]


def add_json_argument(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("--json", metavar="FILE", help=f"also write {what} as JSON; - for standard output alone")


def report(path: str | None, work: Callable[[Say], dict[str, Any]]) -> dict[str, Any]:
    """Runs `work`, which says its lines as they come and returns the same for JSON. A bad path is refused first."""

    def say(line: str) -> None:
        if path != "-":
            print(line, flush=True)

    if not path or path == "-":
        fields = work(say)
        if path:
            print(json.dumps(fields, indent=2))
        return fields
    with closing(Output(path)) as file:
        fields = work(say)
        file.write(json.dumps(fields, indent=2) + "\n")
    if file.moved_to:
        print(printable(f"The earlier {file.path} is kept as {file.moved_to}"), file=sys.stderr)
    return fields
