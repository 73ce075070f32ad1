"""Where the C core's files are, for programs that compile it themselves."""

from pathlib import Path

from pytoep._util.lazy import exported_from


@exported_from("pytoep")
def get_include() -> str:
    """The folder that holds `pytoep.h`."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "csrc"
    return str(installed if installed.is_dir() else package.parent / "csrc")


@exported_from("pytoep")
def get_sources() -> list[str]:
    """The C files to compile with a program that includes `pytoep.h`."""
    return sorted(map(str, Path(get_include()).rglob("*.c")))
