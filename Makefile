PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test

run: .venv/plain
	$(BIN)/cluesmith tournament

test: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(CURDIR)/$(BIN):$$PATH" .ci/typecheck
	$(BIN)/pytest -n 2

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/plain: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	command -v chromium || $(BIN)/playwright install --with-deps chromium
	touch $@
