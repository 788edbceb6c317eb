"""Each dialect's package is whole and explicit, and loading one changes nothing outside it."""

import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from mlir_lsp import dialects
from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.analysis.incremental.rules import ATTRIBUTE_RULE, CONTEXT_RULE, LOCAL_RULE
from mlir_lsp.analysis.values.constants import CONSTANT_OP
from mlir_lsp.catalog.dialect import Role, Table
from mlir_lsp.catalog.versions import REFERENCE
from mlir_lsp.dialects import PACKAGES, bundled_catalog, find_package, new_catalog
from mlir_lsp.rewrite.actions import DIRECTIVE_TEMPLATE, EVERY_OP, FIXER
from mlir_lsp.rewrite.casts import CAST_OPS
from mlir_lsp.rewrite.upgrading.migrations import MIGRATION, RESPELLING
from mlir_lsp.syntax.parser.hooks import (
    ATTRIBUTE_SYNTAX,
    BORROWER,
    DIRECTIVE,
    HEIR,
    NEWER_KEYWORDS,
    NEWER_SIGN,
    NODE_CHECK,
    TYPE_SYNTAX,
)
from tests.support.checks import document_of

FOLDER = Path(dialects.__file__).parent
ROLES = get_args(Role)
KEYED_BY_NO_OP = (
    TYPE_SYNTAX,
    ATTRIBUTE_SYNTAX,
    DIRECTIVE,
    DIRECTIVE_TEMPLATE,
    BORROWER,
    HEIR,
    FIXER,
    CAST_OPS,
    CONSTANT_OP,
)
each_package = pytest.mark.parametrize("name", PACKAGES)


def test_every_folder_is_a_listed_package():
    assert {path.parent.name for path in FOLDER.glob("*/__init__.py")} == {*PACKAGES, "shared"}


@each_package
def test_a_dialect_lists_every_table_in_its_package(name):
    dialect = find_package(name)
    modules = [path.stem for path in (FOLDER / name).glob("[a-z]*.py")]
    tables = {
        (module, role)
        for module in modules
        for role, value in vars(import_module(f"{dialect.package}.{module}")).items()
        if isinstance(value, Table)
    }
    assert tables == {(module, role) for role in ROLES for module in getattr(dialect, role)}


@each_package
def test_everything_is_on_an_op_that_exists(name):
    @cache
    def keys_in(version):
        catalog = bundled_catalog().at(version)
        # The rules that builtin has about traits hold in every dialect.
        owners = catalog.dialect_names() if name == "builtin" else [name]
        ops = [catalog.op(op) for each in owners for op in catalog.op_names(each)]
        return {*catalog.op_names(name), EVERY_OP}, {trait for op in ops for trait in op.traits}

    def exists(hook, key, version):
        if hook is NODE_CHECK:
            section = "types" if key[0] == "!" else "attributes"
            return bundled_catalog().at(version).node(section, key[1:]) is not None
        if hook is ATTRIBUTE_RULE:
            return key.startswith(f"{name}.")
        if hook in (MIGRATION, RESPELLING):
            return key == name or (hook is MIGRATION and key in keys_in(version - 1)[0])
        names, traits = keys_in(version)
        if hook in (NEWER_KEYWORDS, NEWER_SIGN):
            return any(f"{op}.".startswith(f"{key}.") for op in names)
        return key in names or (hook in (LOCAL_RULE, CONTEXT_RULE) and key in traits)

    strays = [
        key
        for role in ROLES
        for hook, key, _, llvm in find_package(name).entries(role)
        if hook not in KEYED_BY_NO_OP
        and not any(exists(hook, key, version) for version in llvm or [REFERENCE])
    ]
    assert strays == []


def test_a_rule_on_a_trait_runs_for_the_first_op_of_its_dialect():
    text = """func.func @f(%x: tensor<4xf32>, %s: !tosa.shape<2>) {
      %r = tosa.reshape %x, %s : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
      return
    }"""
    found = diagnostics(document_of(text, new_catalog()))
    assert [each.code for each in found] == ["tosa-shape-operand"]


def test_two_catalogs_live_side_by_side():
    pack = Path(__file__).parents[1] / "ods" / "audio-format-1.json"
    catalogs = [new_catalog([pack]), new_catalog(), new_catalog([pack])]
    found = [[d.code for d in diagnostics(document_of("audio.nope", c))] for c in catalogs]
    assert found == [["unknown-op"], ["unchecked-dialect"], ["unknown-op"]]


def test_a_dialect_is_imported_only_when_used_and_leaves_the_recursion_limit():
    script = """
import sys
limit = sys.getrecursionlimit()
from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects import bundled_catalog
Document("%c = index.constant 1", bundled_catalog()).checked_parts()
assert sys.getrecursionlimit() == limit
print(*sorted({m.split(".")[2] for m in sys.modules if m.startswith("mlir_lsp.dialects.")}))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["builtin", "index", "shared"]
