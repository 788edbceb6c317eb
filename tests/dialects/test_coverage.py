"""The coverage table says what the rules leave out."""

from mlir_lsp.analysis.incremental.rules import UNCHECKED
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.lint.coverage import coverage


def test_every_upstream_op_is_parsed_and_has_a_rule_for_its_verifier():
    catalog = bundled_catalog()
    upstream = [name for name in catalog.dialect_names() if catalog.dialect(name).upstream]
    rows = coverage(catalog, upstream)
    assert [op for row in rows for op in row.unparsed + row.unverified] == []


def test_each_op_that_is_said_to_be_partial_is_counted():
    catalog = bundled_catalog()
    for row in coverage(catalog, ["acc", "builtin", "emitc", "llvm", "omp", "sparse_tensor"]):
        entries = catalog.package(row.dialect).entries("rules")
        assert {
            each.key for each in entries if each.hook is UNCHECKED
        } == row.partly_verified.keys()


def test_the_list_names_the_gap(folder):
    listed = folder.run("dialects", "list", "omp").stdout
    assert "omp.tile: that its loops are canonical" in listed
