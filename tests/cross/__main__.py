"""`make cross`: builds the core for other machines, and requires the digests that it gives on this one."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytoep
from pytoep import tock, toepen
from pytoep._core import ffi

HERE = Path(__file__).parent
BUILD = HERE.parent.parent / "build" / "cross"

# Each of zig's targets, with the command that runs its programs. One without a command is only linked.
TARGETS = {
    "aarch64-linux-musl": ["qemu-aarch64-static"],
    "powerpc-linux-musleabihf": ["qemu-ppc-static"],  # big-endian, 32 bits
    "wasm32-wasi": [sys.executable, HERE / "run_wasi.py"],
    "wasm32-wasi -msimd128": [sys.executable, HERE / "run_wasi.py"],
    "x86_64-windows-gnu": None,
    "x86_64-macos": None,
    "aarch64-macos": None,
}
WITHOUT_LANES = {"powerpc-linux-musleabihf", "wasm32-wasi"}  # they have no vectors, and so print no digests of lanes


def initializer(value):
    """A struct, an array or a number of cffi's, as C."""
    if not isinstance(value, ffi.CData):
        return str(int(value))
    kind = ffi.typeof(value)
    parts = value if kind.kind == "array" else [getattr(value, name) for name, _ in kind.fields]
    return "{" + ", ".join(map(initializer, parts)) + "}"


def presets_in_c():
    for name, game in {"toepen": toepen, "tock": tock}.items():
        yield f"static const struct {{ const char *name; pt_{name}_options options; }} {name}_presets[] = {{"
        for preset in game.Rules.presets():
            rules = game.Rules.preset(preset)
            yield f'    {{"{name} {preset}", {initializer(rules._c.options)}}},'
        yield "};"
        weights = (Path(pytoep.__file__).parent / "data" / f"{name}.weights").read_bytes()
        yield f"static const unsigned char {name}_weights[] = {{{','.join(map(str, weights))}}};"


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} ended with status {done.returncode}\n{done.stderr}")
    return done.stdout.splitlines()


def build(name, *compiler):
    """With no more flags than an embedder would give."""
    sources = [HERE / "digest.c", *pytoep.get_sources()]
    output_of(
        *compiler, "-std=c11", "-O2", "-I", pytoep.get_include(), "-I", BUILD, *sources, "-lm", "-o", BUILD / name
    )
    return BUILD / name


def digests_on(target):
    program = build(target, sys.executable, "-m", "ziglang", "cc", "-g0", "-target", *target.split())
    return TARGETS[target] and output_of(*TARGETS[target], program)


def verdict(found, expected):
    """Whether a target has passed, and the text to report."""
    if found is None:
        return True, "links"
    if found == expected:
        return True, f"all {len(expected)} digests agree"
    return False, "differs in " + ", ".join(line.rpartition(" ")[0] for line in expected if line not in found)


def main():
    if missing := [command[0] for command in TARGETS.values() if command and not shutil.which(command[0])]:
        sys.exit(f"{' and '.join(missing)} not found: install Debian's qemu-user-static")
    BUILD.mkdir(parents=True, exist_ok=True)
    (BUILD / "presets.h").write_text("\n".join([*presets_in_c(), ""]))
    failed = False
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        expected = pool.submit(lambda: output_of(build("native", "cc")))
        for target, found in zip(TARGETS, pool.map(digests_on, TARGETS), strict=True):
            wanted = [line for line in expected.result() if target not in WITHOUT_LANES or " lanes " not in line]
            passed, words = verdict(found, wanted)
            print(f"{target}: {words}", flush=True)
            failed |= not passed
    sys.exit(failed)


if __name__ == "__main__":
    main()
