from contextlib import suppress

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.dialects import new_catalog
from mlir_lsp.ide.actions import actions_in
from mlir_lsp.ir.attributes import ArrayAttr, DenseElementsAttr, StringAttr
from mlir_lsp.ir.interning import Node, Unspellable
from mlir_lsp.ir.types import (
    I8,
    UNKNOWN_TYPE,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    RankedTensorType,
    TupleType,
)
from mlir_lsp.lint.fixes import edits_of
from mlir_lsp.lint.settings import Settings
from tests.support.checks import apply_action, check_no_action, document_of
from tests.support.samples import PROBES


def test_only_the_brief_form_is_cut():
    wide = TupleType((I8,) * 500)
    assert wide.exact_text == f"tuple<{', '.join(['i8'] * 500)}>"
    assert str(wide) == wide.exact_text[:400] + "…"
    assert ArrayAttr((StringAttr("a" * 5000),)).exact_text == f'["{"a" * 5000}"]'


def test_a_literal_may_be_of_any_length():
    literal = f'"0x{"01" * 500_000}"'
    constant = DenseElementsAttr(literal, RankedTensorType((500_000,), I8))
    assert constant.exact_text == f"dense<{literal}> : tensor<500000xi8>"


def test_an_unknown_part_has_no_exact_text():
    partly = RankedTensorType((2,), UNKNOWN_TYPE)
    assert str(partly) == "tensor<2x<unknown>>"
    with pytest.raises(Unspellable, match="unknown"):
        _ = partly.exact_text


def test_a_type_that_doubles_at_each_step_has_no_exact_text():
    doubled = I8
    for _ in range(60):
        doubled = TupleType((doubled, doubled))
    with pytest.raises(Unspellable, match="long"):
        _ = doubled.exact_text


def doubling(first, step, count=40):
    return f"!t0 = {first}\n" + "".join(
        f"!t{n + 1} = {step.replace('T', f'!t{n}')}\n" for n in range(count)
    )


def test_a_dialect_type_that_cannot_be_spelt_stays_text():
    document = document_of(doubling("i8", "!llvm.struct<(T, T)>"))
    last = document.parts[0].root.last.form.alias_value
    assert isinstance(last, OpaqueType)
    assert last.exact_text == "!llvm.struct<(!t39, !t39)>"
    assert not list(diagnostics(document))


def test_a_fix_writes_a_long_type_whole_and_an_endless_one_not_at_all():
    function = "func.func @f(%x: TYPE) -> i8 {\n  $0return %x : TYPE\n}"
    long = f"tuple<{', '.join(['i8'] * 500)}>"
    assert f"-> {long} {{" in apply_action(function.replace("TYPE", long), "quickfix")
    check_no_action("quickfix", doubling("i8", "tuple<T, T>") + function.replace("TYPE", "!t40"))


def written(text, catalog):
    """The codes of a text, the exact text of all that it holds, and the edits of every action."""
    document = document_of(text, catalog)
    found = [(d.start, d.code) for d in diagnostics(document)]
    ops = [op for part in document.parts for op in part.root.walk()]
    for op in ops:
        for node in (*op.form.operand_types, *op.form.result_types, *op.form.attributes.values()):
            with suppress(Unspellable):
                found.append(node.exact_text)
    for start in [op.start for op in ops]:
        offers = actions_in(document, Settings(catalog), start, start, [])
        found += [edits_of(action.build) for action, _ in offers if "fixAll" not in action.kind]
    return found


PLAIN, CUT = new_catalog(), new_catalog()


@pytest.mark.parametrize("name", PROBES)
def test_nothing_but_messages_depends_on_the_brief_form(name, monkeypatch):
    text = PROBES[name].read_text()
    expected = written(text, PLAIN)

    def cut(node):
        is_scalar = isinstance(getattr(node, "value", node), IntegerType | FloatType | IndexType)
        return node.exact_text if is_scalar else "…"

    monkeypatch.setattr(Node, "__str__", cut)
    assert written(text, CUT) == expected
