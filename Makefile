# Each target makes the environment and builds the core first, if it has to.
PYTHON ?= python3
VENV ?= .venv
EXTRAS ?= dev
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check "setuptools>=77" --editable
c_files = $(sort $(shell find $(1) -name '*.[ch]' -o -name '*.inc'))
COMPILED := $(call c_files,csrc pytoep)
FORMATTED := $(COMPILED) $(call c_files,examples tests trainer)
NATIVE := $(MAKE) -C tests/native PYTHON=$(abspath $(BIN))/python

.PHONY: demo docs test bench strength lint format native fuzz soak cross dev core clean

demo: core
	@$(BIN)/pytoep demo

test: dev
	$(BIN)/pytest -n auto -rs

# Any warning fails it: a broken link, or a public name that the reference lacks.
docs: dev
	rm -rf build/docs
	$(BIN)/sphinx-build --quiet --fail-on-warning --conf-dir docs . build/docs
	cp build/docs/README.html build/docs/index.html

bench: dev
	$(BIN)/pytest bench

strength: dev
	$(BIN)/python -m bench.strength

lint: dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(FORMATTED)
	$(CC) -Wall -Wextra -Werror -fsyntax-only -DPy_LIMITED_API=0x030b0000 -Icsrc $(filter %.c,$(COMPILED)) \
		-I"$$($(BIN)/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"

format: dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(FORMATTED)

# These three need clang and its sanitizer runtimes.
native: dev
	$(NATIVE) -j2 check

fuzz soak: dev
	$(NATIVE) $@

# This needs Debian's qemu-user-static.
cross: $(VENV)/cross core
	$(BIN)/python -m tests.cross

dev: $(VENV)/dev core

core: $(VENV)/core

clean:
	rm -rf $(VENV) build dist *.egg-info pytoep/*.so pytoep/_base/*.so

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Installing builds the core, so each install also stands for the stamps below it.
$(VENV)/dev: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[$(EXTRAS)]"
	@touch $@ $(VENV)/base $(VENV)/core

$(VENV)/cross: pyproject.toml | $(BIN)/python
	$(INSTALL) ".[cross]"
	@touch $@ $(VENV)/base $(VENV)/core

$(VENV)/base: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@ $(VENV)/core

$(VENV)/core: $(COMPILED) build_core.py setup.py | $(VENV)/base
	$(BIN)/python setup.py --quiet build_ext --inplace --force
	@touch $@
