PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
KIT := .venv-kit/$(BIN)
DEV := .venv/$(BIN)

.PHONY: kit test lint bench picture

# make kit ARGS="--lang ru --paper letter"
kit: .venv-kit/ready
	$(KIT)/garden-print build $(ARGS)

test: .venv/ready
	$(DEV)/python -m pytest -n auto

lint: .venv/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

bench: .venv/ready
	$(DEV)/python -m bench $(ARGS)

picture: .venv-kit/ready
	$(KIT)/python docs/kit_picture.py

.venv-kit/ready: pyproject.toml
	$(PYTHON) -m venv .venv-kit
	$(KIT)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(DEV)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@
