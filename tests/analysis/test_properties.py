"""What is said of an op's properties depends on the version of LLVM."""

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.dialects import bundled_catalog
from tests.support.checks import document_of
from tests.support.llvm import opt

OP = 'func.func @f(%x: i8) {{\n  %y = "arith.{}"(%x) <{{nonNeg}}> : (i8) -> {}\n  return\n}}\n'


@pytest.mark.parametrize(
    ("op", "version", "codes"),
    [
        (("extui", "i16"), 22, ["invalid-properties"]),
        (("extui", "i16"), None, ["newer-llvm"]),
        (("extui", "i16"), 23, []),
        (("extsi", "i16"), None, ["invalid-properties"]),
        (("extsi", "i16"), 23, ["invalid-properties"]),
        (("trunci", "i4"), 22, ["unknown-property"]),
        (("trunci", "i4"), None, []),
    ],
)
def test_a_key_that_a_later_version_may_define(op, version, codes):
    document = document_of(OP.format(*op), bundled_catalog().at(version))
    assert [each.code for each in diagnostics(document)] == codes


def test_no_op_that_has_properties_in_a_newer_llvm_is_denied_them():
    catalog = bundled_catalog()
    names = [name for dialect in catalog.dialect_names() for name in catalog.op_names(dialect)]
    texts = [f'"{name}"() <{{x}}> : () -> ()' for name in names if not catalog.op(name).attributes]
    denied = [
        text
        for text in texts
        if "invalid-properties" in {each.code for each in diagnostics(document_of(text))}
    ]
    said = opt("\n// -----\n".join(denied), "--split-input-file", judge="iree-opt").stderr
    errors = [line for line in said.splitlines() if "error:" in line]
    assert len(errors) > 500
    assert not [line for line in errors if "propert" not in line and "unregistered" not in line]
