PYTHON ?= python3
EXTRAS ?= dev
NAME ?= Wimpod
BIN := .venv/bin
comma := ,

.PHONY: run check packs

run: .venv/has-core  ## Set up, and suggest French names
	@$(BIN)/blendgen suggest "$$NAME"
run: export NAME := $(NAME)

check: $(addprefix .venv/has-,$(subst $(comma), ,$(EXTRAS)))  ## Set up, then lint, imports, types and tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/pytest

packs: .venv/has-build  ## Rebuild the language packs from their sources
	$(BIN)/python -m lexicons

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet -c constraints.txt -e ".$(if $(filter-out core,$*),[$*])"
	@touch $@
