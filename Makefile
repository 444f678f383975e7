PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test docs

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e .
	touch $@

.venv/ready-for-tests: .venv/ready
	$(BIN)/python -m pip install --quiet -e ".[dev]"
	touch $@

demo: .venv/ready
	@folder=$$(mktemp -d) && trap 'rm -r "$$folder"' EXIT && for rules in odyssey pte; do \
		$(BIN)/scarbook new "$$folder/$$rules" --rules $$rules >/dev/null 2>&1 && \
		$(BIN)/scarbook -c "$$folder/$$rules" run examples/$$rules-evening.txt || exit 1; \
	done

test: .venv/ready-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

docs: .venv/ready
	$(BIN)/python scripts/write_docs.py
