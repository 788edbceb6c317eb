"""The setting picks a catalog, and a catalog picks definitions and code."""

from mlir_lsp import analyze
from mlir_lsp.analysis.incremental.rules import LOCAL_RULE
from mlir_lsp.catalog.catalog import Catalog
from mlir_lsp.catalog.dialect import Dialect
from mlir_lsp.catalog.versions import EVERY_VERSION, NEWER, since, until
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.syntax.declarative.item_parser import type_from_text
from mlir_lsp.verify.rules import Rules

SPLAT = "%c = arith.constant 1.0 : f32\n%v = vector.splat %c : vector<4xf32>\n"


def test_each_version_has_its_own_ops_and_dialects():
    def versions_with(op):
        return [version for version in EVERY_VERSION if bundled_catalog().at(version).op(op)]

    assert versions_with("tensor.pack") == [19, 20]
    assert versions_with("linalg.pack") == [21, 22, NEWER]
    assert versions_with("mesh.mesh") == [19, 20, 21]
    assert bundled_catalog().at(21).dialect("shard") is None


def test_the_versions_of_a_catalog_lead_to_each_other():
    catalog = bundled_catalog()
    assert (catalog.version, catalog.chosen_version) == (22, None)
    assert catalog.at(22).chosen_version == 22
    assert catalog.at(19).at(20) is catalog.at(20) and catalog.at(19).at(None) is catalog


def test_an_entry_holds_where_it_says_or_where_its_op_is_alike():
    rules = Rules()
    ops = "tosa.clamp tosa.abs"
    for name, llvm in {"unstated": None, "old": until(20), "new": since(21)}.items():
        rules.add(LOCAL_RULE, ops, name, llvm)

    class Package(Dialect):
        def entries(self, role):
            return rules.entries

    def entries(op, version):
        catalog = Catalog(Package, type_from_text).at(version)
        return catalog.supplied_on(LOCAL_RULE, catalog.op(op), op)

    assert entries("tosa.clamp", None) == entries("tosa.clamp", NEWER) == ["unstated", "new"]
    assert entries("tosa.clamp", 19) == ["old"]
    assert entries("tosa.abs", 19) == ["unstated", "old"]


def test_the_flag_wins_over_an_override_and_that_over_the_file(folder):
    settings = "llvm-version = 21\n[[overrides]]\npaths = ['new']\nllvm-version = '22'"
    folder.write("mlir-lsp.toml", settings)
    folder.write("a.mlir", SPLAT)
    folder.write("new/b.mlir", SPLAT)
    assert folder.found(keys="path") == ["new/b.mlir"]
    assert folder.found("--llvm-version", "19") == []
    assert folder.found("--llvm-version", "newer", keys="path") == ["a.mlir", "new/b.mlir"]


def test_the_python_api_takes_a_version(folder):
    folder.write("mlir-lsp.toml", "llvm-version = 21")
    path = folder.path / "a.mlir"
    assert not analyze(SPLAT, path=path).diagnostics
    assert not analyze(SPLAT, llvm_version=20).diagnostics
    assert analyze(SPLAT, path=path, llvm_version="22").diagnostics
