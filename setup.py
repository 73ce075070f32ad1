from setuptools import Extension, find_packages, setup

setup(
    # The C sources ship inside the package, for programs that embed them.
    packages=[*find_packages(include=["pytoep", "pytoep.*"]), "pytoep.csrc"],
    package_dir={"pytoep.csrc": "csrc"},
    package_data={"pytoep": ["py.typed", "*.pyi"], "pytoep.csrc": ["*.h", "*/*.h", "*/*.c"]},
    include_package_data=False,
    cffi_modules=["build_core.py:builder"],
    ext_modules=[Extension("pytoep._loop", ["pytoep/_loop.c"], py_limited_api=True)],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
