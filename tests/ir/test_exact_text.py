import pytest

from mlir_lsp.ir.attributes import ArrayAttr, DenseElementsAttr, StringAttr
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.ir.types import I8, UNKNOWN_TYPE, RankedTensorType, TupleType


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
    with pytest.raises(Unspellable, match="characters"):
        _ = doubled.exact_text
