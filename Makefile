PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo evenings test browsers docs screenshots mutants

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/ready-for-tests: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@

demo: .venv/ready
	$(BIN)/scarbook demo

evenings: .venv/ready
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && for script in examples/*-evening.txt; do \
		rules=$$(basename $$script -evening.txt) && \
		$(BIN)/scarbook new "$$folder/$$rules" --rules $$rules >/dev/null 2>&1 && \
		$(BIN)/scarbook -c "$$folder/$$rules" run $$script || exit 1; \
	done

test: .venv/ready-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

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
