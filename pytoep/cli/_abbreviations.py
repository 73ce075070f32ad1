"""Shortened flags that version 0.1.0 took keep their meaning, even where a later flag starts the same way."""

from collections.abc import Collection, Sequence

_RELEASED = {
    "arena": "help preset set games seed max-moves out workers dask",
    "bench": "help preset seconds json signature",
    "demo": "help preset set lang seed pace",
    "perft": "help preset set seed moves hands stock scores dealer pawns turn giving",
    "play": "help preset set lang level seed seat name resume save pace step",
    "replay": "help seat spectator lang pace",
}


def spelled_out(argv: Sequence[str], flags: Collection[str]) -> list[str]:
    """The command line with those flags in full. `flags` are all that its command has today."""
    released, words = [f"--{name}" for name in _RELEASED.get(argv[0], "").split()], list(argv)
    # Only Tock has `--deal`, and only Toepen had `--dealer`.
    whole = set(flags) - ({"--deal"} if "toepen" in words else set())
    for index, word in enumerate(words[: words.index("--") if "--" in words else None]):
        start, equals, value = word.partition("=")
        fitting = [flag for flag in released if flag.startswith(start)]
        if len(start) > 2 and start not in whole and len(fitting) == 1:
            words[index] = fitting[0] + equals + value
    return words
