"""The machine and the build that a benchmark ran on."""

import os
import platform
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytoep
from pytoep._base.engine import build


def _cpu() -> str:
    """`platform.processor` names the model on Windows alone."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "darwin":
            return subprocess.check_output(["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"], text=True).strip()
        info = Path("/proc/cpuinfo").read_text(encoding="utf-8", errors="replace")
        # A virtual machine may give many generations one name, and Arm gives only numbers.
        names = re.findall(r"^model name\s*: (.+)", info, re.MULTILINE)
        numbers = re.findall(r"^(?:cpu|CPU|) ?(family|model|implementer|part)\s*: (.+)", info, re.MULTILINE)
        if parts := [*names, *map(" ".join, numbers)]:
            return ", ".join(dict.fromkeys(parts))
    return platform.processor() or platform.machine()


def describe() -> dict[str, Any]:
    return {
        "pytoep": pytoep.__version__,
        "python": platform.python_version(),
        "platform": platform.platform(),
        "cpu": _cpu(),
        "cores": os.cpu_count(),
        **build(),
    }
