PYTHON ?= python3
BIN := .venv/bin
IN_VENV := PATH="$(CURDIR)/$(BIN):$$PATH"

.PHONY: run test

run: .venv/plain
	$(BIN)/cluesmith tournament

test: .venv/dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(IN_VENV) .ci/typecheck
	$(IN_VENV) npm run --silent check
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

node_modules/.package-lock.json: package.json package-lock.json | .venv/dev
	$(IN_VENV) npm ci --no-audit --no-fund
