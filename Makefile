# Each target makes or updates .venv first, so Python 3.11 or later is all that it needs.
# Only `lint` and `format` also need Node.js, for the tools that check the pages' JavaScript.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8
IS_RECENT := import sys; sys.exit(sys.version_info < (3, 11))

# A .venv that was made by an old Python, or whose Python has gone, is made again.
ifneq ($(shell $(BIN)/python -c 'import pip; $(IS_RECENT)' 2>/dev/null && echo works),works)
.PHONY: .venv/pyvenv.cfg
endif

.PHONY: run demo test test-all soak lint format bench openapi constraints

run: .venv/has-product
	@$(BIN)/spades serve $(ARGS)

demo: .venv/has-product
	@$(BIN)/spades demo $(ARGS)

test: .venv/has-tools
	$(PYTEST) -m 'not slow' $(ARGS)

test-all: .venv/has-tools
	$(PYTEST) $(ARGS)

soak: .venv/has-tools
	$(BIN)/pytest --soak -m soak $(ARGS)

lint: .venv/has-tools node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	npm run --silent lint

format: .venv/has-tools node_modules/.installed
	$(BIN)/ruff format .
	npm run --silent format

bench: .venv/has-tools
	@$(BIN)/python -m benchmarks $(ARGS)

openapi: .venv/has-tools
	$(BIN)/python -m tests.support.tour api/spades_api/rest/examples.json
	$(BIN)/python -m tests.support.vectors api/spades_api/scoring/vectors.json
	$(BIN)/spades openapi openapi.yaml

constraints:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c '$(IS_RECENT)' || { \
		echo "Spades needs Python 3.11 or later, and $(PYTHON) is: $$($(PYTHON) --version 2>&1)"; \
		echo "Install a newer one, and name it if need be: make run PYTHON=python3.13"; exit 1; } >&2
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

.venv/has-product: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) .
	@touch $@

.venv/has-tools: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) '.[test,lint]'
	@touch $@ .venv/has-product

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "Checking the JavaScript needs Node.js 18.17 or later, with npm." >&2; exit 1; }
	npm install --no-audit --no-fund --ignore-scripts --loglevel=error
	@touch $@
