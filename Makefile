PYTHON ?= python3
BIN := .venv/bin
SAMPLES := $(wildcard examples/*.mlir)
FUZZ_SECONDS ?= 600
BASE ?= main

.PHONY: demo test lint docs bench fuzz corpus-diff

# The command alone, so that the demo does not wait for the test tools.
.venv/.command: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q mlir_lsp
	touch $@

.venv/.tools: .venv/.command
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

demo: .venv/.command
	$(BIN)/mlir-lsp check --exit-zero $(SAMPLES)
	$(BIN)/mlir-lsp check --exit-zero --diff --unsafe-fixes $(SAMPLES)

test: .venv/.tools
	$(BIN)/python -m pytest -q --numprocesses auto --dist loadfile

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The pages that are generated from the code.
docs: .venv/.command
	$(BIN)/python -m tools.generate_rule_reference
	$(BIN)/mlir-lsp dialects list --output-format markdown > docs/dialect-coverage.md

bench: .venv/.command
	$(BIN)/python -m benchmarks $(BENCH_FLAGS)

# How the working tree's findings over the folder DIR differ from those of the commit BASE.
corpus-diff: .venv/.command
	$(BIN)/python -m tools.corpus_diff --base '$(BASE)' $(or $(DIR),$(error name a folder with DIR=...))

fuzz: .venv/.tools
	$(BIN)/python -m pip install --quiet atheris
	$(BIN)/python -m fuzz.edits -max_total_time=$(FUZZ_SECONDS)
