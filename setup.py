import os
import re
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from glob import glob
from typing import Any

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# Free-threaded Python has no stable ABI, so its wheel serves one version only.
ABI3 = not sysconfig.get_config_var("Py_GIL_DISABLED")

LOOP = Extension(
    "pytoep._base._loop",
    sorted(glob("pytoep/_base/loop/*.c")),
    depends=["pytoep/_base/loop/loop.h", "csrc/pytoep.h", *sorted(glob("csrc/api/*"))],
    include_dirs=["csrc"],
    # Not in a header: on Windows, pyconfig.h chooses the library to link by it.
    define_macros=[("Py_LIMITED_API", "0x030b0000")] if ABI3 else [],
    extra_compile_args=[] if sys.platform == "win32" else ["-fvisibility=hidden"],
    py_limited_api=ABI3,
)


def effort(source: str) -> int:
    """The optimisation level that a file earns. One with hot loops has a second version: see csrc/common/dispatch.h."""
    if source.endswith("_v3.c") or os.path.exists(source.removesuffix(".c") + "_v3.c"):
        return 3
    return 1 if source.endswith("_core.c") else 2  # cffi's wrappers only convert arguments


def slowest_first(sources: list[str]) -> list[str]:
    return sorted(sources, key=lambda source: not source.endswith(("_v3.c", "_core.c")))


class ParallelBuild(build_ext):
    """Compiles the files of one extension side by side. Setuptools does that only for separate extensions."""

    def code_flags(self, extra: list[str]) -> list[str]:
        """The compiler's flags, for `pytoep bench` to record, without warnings and without any that hold a path."""
        usual = getattr(self.compiler, "compiler_so", None) or getattr(self.compiler, "compile_options", [])
        return [flag for flag in [*usual, *extra] if re.fullmatch(r"(-|/)(?![WI])[\w=+.:-]+", flag)]

    def build_extensions(self) -> None:
        compile_serially = self.compiler.compile
        if not getattr(self.compiler, "initialized", True):
            self.compiler.initialize()  # MSVC would do this in every thread at once

        def compile_one(source: str, options: dict[str, Any]) -> Any:
            if os.path.basename(source) == "build.c":
                flags = " ".join(self.code_flags(options["extra_postargs"]))
                options = options | {"macros": [*options["macros"], ("PT_BUILD_FLAGS", flags)]}
            own = [f"-O{effort(source)}" if flag == "-O3" else flag for flag in options["extra_postargs"]]
            return compile_serially([source], **options | {"extra_postargs": own})

        def compile_in_parallel(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(self.parallel or os.cpu_count()) as pool:
                objects = pool.map(lambda source: compile_one(source, options), slowest_first(sources))
                return [path for (path,) in objects]

        self.compiler.compile = compile_in_parallel
        super().build_extensions()


setup(
    # The C sources ship inside the package, for programs that embed them.
    packages=[*find_packages(include=["pytoep", "pytoep.*"]), "pytoep.csrc"],
    package_dir={"pytoep.csrc": "csrc"},
    package_data={
        "": ["py.typed", "*.pyi"],
        "pytoep": ["data/*.jsonl", "data/*.weights"],
        "pytoep.words": ["*.po"],
        "pytoep.csrc": ["**/*.c", "**/*.h", "**/*.inc", "*.pxd"],
    },
    include_package_data=False,
    cffi_modules=["build_core.py:builder"],
    ext_modules=[LOOP],
    cmdclass={"build_ext": ParallelBuild},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if ABI3 else {},
)
