"""A form that reads its fields from a model equals the one that is parsed from its own text."""

from dataclasses import fields

import pytest

from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.form import Form
from tests.support.checks import document_of

ITEMS = [
    "%a = arith.constant 1 : i8 loc(#one)",
    '%a = "arith.constant"() <{value = 1 : i8}> : () -> i8   loc("a.py":1:2)',
    "%a = arith.constant 1 : i8\n  loc(fused[#one, #two])",
    "func.func private @f(i8 loc(#one)) loc(callsite(#two at #three))",
    '#one = loc("a.py":1:2)',
    '#one = loc("name"(#two))',
]
COMPARED = [each.name for each in fields(Form) if each.name not in ("model", "plan")]


def spelt(form, name):
    value = getattr(form, name)
    return repr(list(value) if isinstance(value, list | tuple) else value)


@pytest.mark.parametrize("item", ITEMS)
def test_a_twin_has_the_fields_of_its_own_text(item):
    twin = document_of(f"{item}\n#last = 0\n").op_at(0).form
    parsed = parse_item(twin.text, "builtin", twin.catalog, lambda _: None)
    assert twin.model and not parsed.model
    for form in (twin, twin.copy()):
        assert [spelt(form, name) for name in COMPARED] == [
            spelt(parsed, name) for name in COMPARED
        ]
    assert (twin.dialect, twin.operand_types) == (parsed.dialect, parsed.operand_types)
