# Each target makes the environment and builds the core first, if it has to.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
C_FILES := $(wildcard csrc/*.h csrc/*/*.[ch])
OTHER_C := $(wildcard pytoep/*.c examples/*.c tests/*/*.[ch])

.PHONY: demo test bench lint format core clean

demo: core
	$(BIN)/pytoep demo

test: $(VENV)/dev core
	$(BIN)/pytest -n auto -rs

bench: $(VENV)/dev core
	$(BIN)/pytest bench

lint: $(VENV)/dev core
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/clang-format --dry-run --Werror $(C_FILES) $(OTHER_C)
	for source in $(filter %.c,$(C_FILES)); do \
		$(CC) -std=c11 -O3 -Wall -Wextra -Wpedantic -Werror -c $$source -o /dev/null || exit 1; done

format: $(VENV)/dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(BIN)/clang-format -i $(C_FILES) $(OTHER_C)

core: $(VENV)/core

clean:
	rm -rf $(VENV) build dist *.egg-info pytoep/*.so

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/base: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check "setuptools>=77" --editable .
	touch $@ $(VENV)/core

$(VENV)/dev: $(VENV)/base
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ $(VENV)/core

$(VENV)/core: $(C_FILES) pytoep/_loop.c build_core.py setup.py | $(VENV)/base
	$(BIN)/python setup.py --quiet build_ext --inplace --force
	touch $@
