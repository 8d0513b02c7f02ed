PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check bench stress docs

run: .venv/.run
	@$(BIN)/tracker

test: .venv/.dev
	$(BIN)/pytest -q -n auto

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.bench

stress: .venv/.dev
	$(BIN)/python -m tests.stress

docs: .venv/.dev
	$(BIN)/python -m tests.manual

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q tracker
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q tracker
	@touch $@ .venv/.run
