from setuptools import find_packages, setup

setup(
    # The C sources ship inside the package, for programs that embed them.
    packages=[*find_packages(include=["pytoep", "pytoep.*"]), "pytoep.csrc"],
    package_dir={"pytoep.csrc": "csrc"},
    package_data={"pytoep": ["py.typed", "*.pyi"], "pytoep.csrc": ["*.h", "*/*.h", "*/*.c"]},
    include_package_data=False,
    cffi_modules=["build_core.py:builder"],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
