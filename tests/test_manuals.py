"""Every code has a manual, and its examples mean what they say."""

import re
from pathlib import Path

import pytest

import mlir_lsp
from mlir_lsp.analysis.document import Document
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.rule_index import manuals
from mlir_lsp.lint.settings import Settings
from tests.support.llvm import verdicts

MANUALS = manuals()
WITH_EXAMPLES = [manual for manual in MANUALS.values() if manual.wrong]
# These are about the tool or its limits, and have tests of their own.
WITHOUT_EXAMPLES = {
    *("bytecode", "file-size-limit", "internal-error", "nesting-limit"),
    *("diagnostic-limit", "verifier", "verifier-failed"),
}


def codes_in(text):
    return {diagnostic.code for diagnostic in lint(Document(text), Settings())}


def test_every_manual_has_a_summary_and_examples():
    lacking = {code for code, m in MANUALS.items() if not (m.summary and m.wrong and m.right)}
    assert lacking == WITHOUT_EXAMPLES


def test_every_code_in_the_source_has_a_manual():
    sources = Path(mlir_lsp.__file__).parent.rglob("*.py")
    named = {code for path in sources for code in re.findall(r'code="([\w-]+)"', path.read_text())}
    assert named <= set(MANUALS)


@pytest.mark.parametrize("manual", WITH_EXAMPLES, ids=lambda manual: manual.code)
def test_examples(manual):
    assert codes_in(manual.wrong) == {manual.code}
    assert codes_in(manual.right) == set()


def test_llvm_agrees_with_the_examples():
    texts = [text for manual in WITH_EXAMPLES for text in (manual.wrong, manual.right)]
    rejected = iter(verdicts(texts))
    found = {m.code: (bool(next(rejected)), bool(next(rejected))) for m in WITH_EXAMPLES}
    assert found == {m.code: (m.severity == "error", False) for m in WITH_EXAMPLES}
