"""A form that is copied from its twin equals the one that the parser gives."""

from operator import attrgetter

import pytest

from mlir_lsp.analysis.incremental.plan import plan_of
from mlir_lsp.catalog.catalog import bundled_catalog
from mlir_lsp.syntax.reader.form_cache import FormCache
from mlir_lsp.syntax.reader.items import parse_item

fields_of = attrgetter("mention", "number", "span", "type", "index")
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
        (
            "% = tensor.extract_slice %[1, 20] [4, 8] [1, 1] : tensor<9x64xf32> to tensor<4x8xf32>",
            True,
        ),
        ("% = tensor.insert_slice % into %[7] [4] [1] : tensor<4xi8> into tensor<9xi8>", True),
        ("% = tensor.insert_slice % into %[7] [4] [1] : tensor<4xi8> to tensor<9xi8>", False),
        ("% = tensor.extract_slice % into %[7] [4] [1] : tensor<4xi8> to tensor<9xi8>", False),
    ],
)
def test_twins(text, copied):
    parsed = parse_item(text, "func", bundled_catalog(), {}.get)
    found = FormCache(bundled_catalog()).form(text, "func", {}.get)
    assert bool(found.twin or found.declared_like) == copied
    assert described(found) == described(parsed)


def described(form):
    groups = {name: [fields_of(use) for use in uses] for name, uses in (form.groups or {}).items()}
    lists = (
        form.problems,
        form.location_aliases,
        map(fields_of, form.operands),
        plan_of(form).findings,
    )
    return [getattr(form, name) for name in FIELDS], groups, form.result_groups, *map(list, lists)
