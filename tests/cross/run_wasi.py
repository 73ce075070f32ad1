"""Runs a WASI program: `python run_wasi.py PROGRAM`."""

import sys

import wasmtime

store, system = wasmtime.Store(), wasmtime.WasiConfig()
system.inherit_stdout()
system.inherit_stderr()
store.set_wasi(system)
linker = wasmtime.Linker(store.engine)
linker.define_wasi()
linker.instantiate(store, wasmtime.Module.from_file(store.engine, sys.argv[1])).exports(store)["_start"](store)
