"""The dialect that docs/architecture.md builds in a few lines works as it says."""

import re
from importlib import import_module
from pathlib import Path

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.dialects import find_package
from mlir_lsp.ide.hover.values import value_hint
from mlir_lsp.syntax.declarative.item_parser import type_from_text
from tests.support.checks import document_of

PAGE = Path(__file__).parents[1] / "docs" / "architecture.md"
TEXT = """\
%a = arith.constant dense<6> : tensor<2xi8>
%b = arith.constant dense<3> : tensor<2xi8>
%x = arith.constant dense<1.0> : tensor<2xf32>
%root = tosa.rsqrt %x : (tensor<2xf32>) -> tensor<?xf32>
%both = tosa.bitwise_and %a, %b : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
"""


def test_the_rule_the_fold_and_the_dialect(tmp_path, monkeypatch):
    (tmp_path / "example").mkdir()
    for name, code in re.findall(r"(?s)```python\n# (\S+)\n(.*?)```", PAGE.read_text("utf-8")):
        (tmp_path / "example" / name).write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    example = import_module("example").DIALECT
    catalog = Catalog(
        lambda name: example if name == "tosa" else find_package(name), type_from_text
    )
    document = document_of(TEXT, catalog)
    assert [(d.code, d.op.name) for d in diagnostics(document)] == [("type-relation", "tosa.rsqrt")]
    assert value_hint(document, document.parts[0].root.last) == "= dense<2>"
