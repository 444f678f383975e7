PYTHON ?= python3
BIN := .venv/bin
WINDOWS := build/windows
HAS_NODE := $(shell command -v node >/dev/null && command -v npm)

.PHONY: demo evenings test check-js browsers docs screenshots mutants windows windows-smoke

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/ready-for-tests: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@

node_modules/ready: package.json
	npm install --include=dev --no-audit --no-fund --loglevel=error
	touch $@

demo: .venv/ready
	$(BIN)/scarbook demo

evenings: .venv/ready
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && for script in examples/*-evening.txt; do \
		rules=$$(basename $$script -evening.txt) && \
		$(BIN)/scarbook new "$$folder/$$rules" --rules $$rules >/dev/null 2>&1 && \
		$(BIN)/scarbook -c "$$folder/$$rules" run $$script || exit 1; \
	done

test: .venv/ready-for-tests check-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

ifneq ($(HAS_NODE),)
check-js: node_modules/ready
	node_modules/.bin/eslint --max-warnings 0 src/scarbook/web/static tests/web
	node_modules/.bin/tsc
else ifeq ($(CI),true)
check-js:
	@echo "The page scripts' checks need Node and npm on the PATH, and CI may not skip them." >&2; exit 1
else
check-js:
	@echo "Skipped the page scripts' checks, which need Node and npm on the PATH."
endif

browsers: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[browsers]"
	xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" $(BIN)/python scripts/browsers.py $(PICTURES)

docs: .venv/ready
	$(BIN)/python scripts/write_docs.py

screenshots: .venv/ready-for-tests
	$(BIN)/python scripts/screenshots.py

mutants: .venv/ready-for-tests
	$(BIN)/python -m pip install --quiet "mutmut>=3.10"
	$(BIN)/mutmut run
	$(BIN)/mutmut results

$(WINDOWS)/tools/ready: pyproject.toml
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet -e ".[windows]"
	touch $@

windows: $(WINDOWS)/tools/ready
	$(WINDOWS)/tools/bin/python scripts/windows/make_zip.py

windows-smoke: windows
	sh scripts/windows/wine.sh $(WINDOWS) $(WINDOWS)/tools/bin/python scripts/windows/smoke.py
