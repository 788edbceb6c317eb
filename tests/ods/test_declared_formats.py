import re
from pathlib import Path

import pytest

from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ir.base import differ
from mlir_lsp.ir.types import UNKNOWN_TYPE
from mlir_lsp.syntax.reader.items import parse_item
from mlir_lsp.syntax.tree.masking import mask
from tests.support.checks import document_of, errors
from tests.support.llvm import opt, verdicts

VALID = Path(__file__).with_name("declared.mlir").read_text()


def read(text):
    return parse_item(mask(text)[0], "builtin", bundled_catalog(), lambda _: None)


def declared_ops(text):
    document = document_of(text)
    for part in document.parts:
        for op in part.root.walk():
            if op.form.definition and op.form.definition.format:
                yield document.store.line_of(op.start) + 1, op.form


def test_valid_ops_are_read_in_full():
    assert [found.message for found in errors(VALID)] == []
    for _, form in declared_ops(VALID):
        assert form.parsed, form
        assert UNKNOWN_TYPE not in (*form.operand_types, *form.result_types), form


def test_ops_mean_what_their_generic_forms_do():
    done = opt(
        VALID,
        "--split-input-file",
        "--mlir-print-op-generic",
        "--mlir-print-debuginfo",
        "--mlir-print-local-scope",
    )
    assert done.returncode == 0, done.stderr
    generic = {}
    for _, form in declared_ops(done.stdout):
        if line := re.search(r'"<stdin>":(\d+)', form.text[slice(*form.location)]):
            generic[int(line[1]), form.name] = form
    ours = list(declared_ops(VALID))
    assert len(ours) > 80
    for line, form in ours:
        theirs = generic[line, form.name]
        assert form.operand_types == theirs.operand_types, form
        assert list(form.result_types) == list(theirs.result_types), form
        assert (len(form.regions), len(form.successors)) == (
            len(theirs.regions),
            len(theirs.successors),
        ), form
        for name, value in form.attributes.items():
            assert name in theirs.attributes, (form, name)
            assert not differ(value, theirs.attributes[name]), (form, name)


SLIPS = [
    ("arith.addi %i %i : i32", "expected ',', found a value"),
    ("arith.addi %i, %i overflow<nsx> : i32", "expected one of 'none', 'nsw', 'nuw', found 'nsx'"),
    ("arith.addi %i, %i overflow<nsw, nux> : i32", "found 'nux'"),
    ("arith.cmpi less, %i, %i : i32", "found 'less'"),
    ('arith.cmpi "less", %i, %i : i32', "found 'less'"),
    ("arith.extsi %i : i32 into i64", "expected 'to', found 'into'"),
    ("vector.from_elements %i, %i : vector<3xi32>", "2 values given with 3 types"),
    ("func.call @f(%i, %i) : (i32) -> ()", "2 values given with 1 type"),
    (
        "tensor.extract_slice %t[0.5] [1] [1] : tensor<4xf32> to tensor<1xf32>",
        "expected a value or an integer",
    ),
    (
        "tensor.extract_slice %t[99999999999999999999] [1] [1] : tensor<4xf32> to tensor<1xf32>",
        "64 bits",
    ),
    ("acc.parallel self(%c) self(%c) {\nacc.yield\n}", "the 'self' clause is given twice"),
    ("amdgpu.mfma 32x32 %i * %i + %i blgp = none : i32, i32, i32", "three static sizes"),
    ('"a.b"() {a = #nvvm.shape<m = 1, n = 2>} : () -> ()', "needs a value for 'k'"),
    ('"a.b"() {a = #nvvm.shape<m = 1, m = 2, k = 3>} : () -> ()', "one of 'k', 'n', found 'm'"),
    (
        '"a.b"() : () -> !nvgpu.mbarrier.group<memorySpace = 3, num_barriers = >',
        "expected an integer",
    ),
    ('"a.b"() : () -> !llvm.ptr<>', "expected an integer"),
    ('"a.b"() : () -> !pdl.range<i32>', "found 'i32'"),
]


def in_function(op):
    return f"func.func @f(%i: i32, %c: i1, %t: tensor<4xf32>) {{\n{op}\nreturn\n}}"


@pytest.mark.parametrize(("op", "message"), SLIPS)
def test_a_slip_gives_one_error(op, message):
    [found] = errors(in_function(op))
    assert message in found.message


def test_llvm_rejects_each_slip():
    assert all(verdicts([in_function(op) for op, _ in SLIPS]))


def attribute(text):
    form = read(f'"a.b"() {{a = {text}}} : () -> ()')
    assert not form.problems
    return form.attributes["a"]


SPELLINGS = [
    ("#arith.fastmath<nnan, ninf>", "#arith<fastmath<ninf,nnan>>", '#arith.fastmath<"nnan,ninf">'),
    ("#arith.fastmath<fast>", "#arith.fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn>"),
    ("#gpu<dim x>", '#gpu<dim "x">'),
    ("#nvvm.shape<m = 16, n = 8, k = 4>", "#nvvm.shape<k = 4, m = 0x10, n = 8>"),
    ("#nvvm.target", '#nvvm.target<O = 2, chip = "sm_50">'),
    ("!llvm.ptr", "!llvm.ptr<0>", "!llvm<ptr>"),
    ("!smt.array<[!smt.int -> !smt.bool]>", "!smt.array< [ !smt<int>->!smt.bool ] >"),
    ("!emitc.array<2x3xi8>", "!emitc.array<2 x 3 x i8>"),
]


@pytest.mark.parametrize("spellings", SPELLINGS)
def test_spellings_of_one_thing_are_one_object(spellings):
    first = attribute(spellings[0])
    assert first.understood
    for text in (*spellings, str(first)):
        assert attribute(text) is first


def test_llvm_agrees_on_the_spellings():
    for spellings in SPELLINGS:
        texts = (*spellings, str(attribute(spellings[0])))
        done = opt(
            "\n".join(f'"a.b"() {{a = {text}}} : () -> ()' for text in texts),
            "--mlir-print-local-scope",
        )
        printed = re.findall(r'"a.b".*', done.stdout)
        assert len(printed) == len(texts) and len(set(printed)) == 1, done.stdout + done.stderr


def test_other_parameters_make_another_type():
    assert differ(attribute("!smt.bv<4>"), attribute("!smt.bv<8>"))


@pytest.mark.parametrize(
    "spellings",
    [
        ("!emitc.ptr<!mine.t<1>>", "!emitc.ptr<!mine.t<one>>"),
        ("#xegpu.scatter_tdesc_attr<>", "#xegpu.scatter_tdesc_attr<chunk_size = 1 : i64>"),
    ],
)
def test_what_is_not_understood_differs_from_nothing(spellings):
    assert not differ(*map(attribute, spellings))
