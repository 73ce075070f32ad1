"""Standard input and output, whatever their encoding and whatever is typed."""

import codecs
import io
import sys
import time
import unicodedata

_LONGEST_LINE = 4096


def _unaccented(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFD", error.object[error.start : error.end].replace("œ", "oe"))
    return "".join(c if c.isascii() else "?" for c in letters if not unicodedata.combining(c)), error.end


def tolerate_any_encoding() -> None:
    """Output drops the accents that the terminal lacks, and input replaces the bytes that cannot be decoded."""
    codecs.register_error("pytoep.unaccented", _unaccented)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="pytoep.unaccented")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def read_line() -> str:
    """The next line, cut short if it is absurdly long. Raises EOFError after the last."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    if "\0" in line and not is_interactive():
        raise ValueError(f"the input has zero bytes, as UTF-16 does: save it as {sys.stdin.encoding}")
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line.strip()


def types_within(seconds: float) -> bool:
    """Waits for so long, or until the person at the keyboard enters something."""
    if sys.platform == "win32":
        import msvcrt

        end = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < end:
            time.sleep(0.02)
        return msvcrt.kbhit()
    import select

    return bool(select.select([sys.stdin], [], [], seconds)[0])
