import os
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# Free-threaded Python has no stable ABI, so its wheel serves one version only.
ABI3 = not sysconfig.get_config_var("Py_GIL_DISABLED")


class ParallelBuild(build_ext):
    """Compiles the files of one extension side by side. Setuptools does that only for separate extensions."""

    def build_extensions(self) -> None:
        compile_serially = self.compiler.compile
        if not getattr(self.compiler, "initialized", True):
            self.compiler.initialize()  # MSVC would do this in every thread at once

        def compile_in_parallel(sources: list[str], **options: Any) -> list[str]:
            with ThreadPoolExecutor(self.parallel or os.cpu_count()) as pool:
                objects = pool.map(lambda source: compile_serially([source], **options), sources)
                return [path for (path,) in objects]

        self.compiler.compile = compile_in_parallel
        super().build_extensions()


setup(
    # The C sources ship inside the package, for programs that embed them.
    packages=[*find_packages(include=["pytoep", "pytoep.*"]), "pytoep.csrc"],
    package_dir={"pytoep.csrc": "csrc"},
    package_data={"": ["py.typed", "*.pyi"], "pytoep.csrc": ["**/*.c", "**/*.h", "**/*.inc"]},
    include_package_data=False,
    cffi_modules=["build_core.py:builder"],
    ext_modules=[Extension("pytoep._loop", ["pytoep/_loop.c"], py_limited_api=ABI3)],
    cmdclass={"build_ext": ParallelBuild},
    options={"bdist_wheel": {"py_limited_api": "cp311"}} if ABI3 else {},
)
