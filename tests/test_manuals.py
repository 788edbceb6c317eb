"""Every code has a manual, and its examples mean what they say."""

import pytest

from mlir_lsp.codes.index import CODES, GROUPS
from mlir_lsp.codes.tool import NEWER_LLVM
from mlir_lsp.lint.linting import lint
from mlir_lsp.lint.settings import Settings
from tests.support.checks import document_of
from tests.support.llvm import verdicts
from tools.generate_rule_reference import PAGE, reference

WITH_EXAMPLES = [code for code in CODES.values() if code.manual.wrong]
# These are about the tool or its limits, or need a dialect that LLVM lacks, and have tests of their own.
WITHOUT_EXAMPLES = {
    *("bytecode", "file-size-limit", "internal-error", "nesting-limit"),
    *("diagnostic-limit", "verifier", "verifier-failed", "lit-failure", "pass-failure"),
    *("likely-type-mismatch", "unverified-mismatch"),
}


def codes_in(text):
    return {diagnostic.code for diagnostic in lint(document_of(text), Settings())}


def test_every_manual_has_a_summary_and_examples():
    manuals = {name: code.manual for name, code in CODES.items()}
    lacking = {name for name, m in manuals.items() if not (m.summary and m.wrong and m.right)}
    assert lacking == WITHOUT_EXAMPLES


def test_no_two_codes_or_groups_share_a_name():
    names = [*GROUPS, *(code.name for group in GROUPS.values() for code in group.codes)]
    assert len(names) == len(set(names))


def test_every_module_of_codes_is_indexed():
    modules = {path.stem for path in (PAGE.parents[1] / "mlir_lsp" / "codes").glob("[a-z]*.py")}
    assert modules - {"index", "model"} == {name.replace("-", "_") for name in GROUPS}


def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run `make docs`"


@pytest.mark.parametrize("code", WITH_EXAMPLES, ids=lambda code: code.name)
def test_examples(code):
    assert codes_in(code.manual.wrong) == {code.name}
    assert codes_in(code.manual.right) == set()


def test_llvm_agrees_with_the_examples():
    texts = [text for code in WITH_EXAMPLES for text in (code.manual.wrong, code.manual.right)]
    rejected = iter(verdicts(texts))
    found = {code: (bool(next(rejected)), bool(next(rejected))) for code in WITH_EXAMPLES}
    refused = {NEWER_LLVM, *(code for code in WITH_EXAMPLES if code.severity == "error")}
    assert found == {code: (code in refused, False) for code in WITH_EXAMPLES}
