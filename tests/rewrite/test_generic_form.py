from contextlib import suppress

import pytest

from mlir_lsp.ide.hover.hover import hover
from mlir_lsp.ir.interning import Unspellable
from mlir_lsp.rewrite.generic import generic_text
from tests.support.checks import at_cursor, document_of
from tests.support.llvm import REFERENCE, SPLITTER, judge_of, opt
from tests.support.samples import PROBES


def in_generic_form(text):
    document = document_of(text)
    items = list(document.parts[0].root)
    aliases = [document.store.slice(op.start, op.end) for op in items if not op.form.is_op]
    return "\n".join([*aliases, generic_text(op for op in items if op.form.is_op)])


def as_llvm_reads(texts):
    flags = ("--split-input-file", "--mlir-print-op-generic", "--mlir-print-local-scope")
    return [each.strip() for each in opt(SPLITTER.join(texts), *flags).stdout.split("// -----\n")]


def test_llvm_reads_our_generic_form_as_it_reads_the_original():
    parts = [part for path in PROBES.values() for part in path.read_text().split(SPLITTER)]
    parts = [part for part in parts if "// error:" not in part and judge_of(part) == REFERENCE]
    valid = {part: read for part, read in zip(parts, as_llvm_reads(parts), strict=True) if read}
    ours = {}
    for part in valid:
        with suppress(Unspellable):
            ours[part] = in_generic_form(part)
    assert len(ours) > 0.98 * len(valid)
    for part, read in zip(ours, as_llvm_reads(ours.values()), strict=True):
        assert read == valid[part], f"{part}\nprinted as\n{ours[part]}"


def shown(line):
    source = f"func.func @f(%a: i32, %n: index, %t: tensor<4xf32>) {{\n  {line}\n  return\n}}"
    return (
        hover(*at_cursor(source))[2].partition("Generic form:\n```mlir\n")[2].removesuffix("\n```")
    )


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "%r:2 = arith.$0addui_extended %a, %a {my.note} : i32, i1",
            '%r:2 = "arith.addui_extended"(%a, %a) {my.note} : (i32, i32) -> (i32, i1)',
        ),
        (
            "%r = linalg.$0abs ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>",
            '%r = "linalg.abs"(%t, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({...})'
            " : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>",
        ),
        (
            f"%c = arith.$0constant dense<{[*range(100)]}> : tensor<100xi8>",
            '%c = "arith.constant"() <{value = dense_resource<__elided__> : tensor<100xi8>}>'
            " : () -> tensor<100xi8>",
        ),
        ("%r = arith.$0addi %a : i32", ""),
        ("%r = arith.$0addi %a, %a : !missing", ""),
    ],
    ids=["discardable", "implied", "elided", "broken", "unknown-type"],
)
def test_an_op_s_hover_shows_its_generic_form(line, expected):
    assert shown(line) == expected
