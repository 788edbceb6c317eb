"""A form that is copied from its twin equals the one that the parser gives."""

import pytest

from mlir_lsp.catalog.catalog import bundled_catalog
from mlir_lsp.syntax.forms import FormCache
from mlir_lsp.syntax.items import parse_item

FIELDS = (
    "name",
    "end",
    "location",
    "result_types",
    "attributes",
    "attribute_spans",
    "written_types",
)


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        ("% = arith.constant 127 : i8", True),
        ("% = arith.constant 128 : i8", False),
        ("% = arith.constant 256 : i8", False),
        ("% = arith.constant -3 : i8", False),
        ("% = arith.constant 1 : i1", False),
        ("% = arith.constant 12 : f32", False),
        ("% = arith.constant 1.5 : index", False),
        ("% = arith.constant 42 : index", True),
        ("% = arith.constant -1.25e-03 : bf16", True),
        ("% = arith.constant 7 : i8 loc(#here)", True),
        ('% = arith.negf % : f32 loc("a.mlir":1:2)', True),
        ("% = arith.negf % : loc(unknown)", False),
    ],
)
def test_twins(text, copied):
    found = FormCache(bundled_catalog()).form(text, "func", {}.get)
    parsed = parse_item(text, "func", bundled_catalog(), {}.get)
    assert (found.twin is not None) == copied
    assert [getattr(found, name) for name in FIELDS] == [getattr(parsed, name) for name in FIELDS]
    assert list(found.problems) == list(parsed.problems)
    assert list(found.location_aliases) == list(parsed.location_aliases)
