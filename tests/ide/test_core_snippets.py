"""Every snippet of the core dialects, filled in, is an op that the real compiler verifies."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from mlir_lsp.catalog.newer import may_be_gone
from mlir_lsp.catalog.versions import NEWER
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.dialects.linalg.named import NAMED_OPS_IN
from tests.support.checks import document_of
from tests.support.llvm import error_lines, opt
from tests.support.snippets import filled, placeholders, snippets_of

CORE = "builtin func arith math index complex cf scf affine memref tensor vector linalg bufferization ub gpu"
OTHERS = """llvm.call_intrinsic llvm.invoke llvm.landingpad omp.canonical_loop
omp.loop_nest shape.assuming shape.const_shape smt.eq smt.distinct smt.bv.repeat smt.int.constant
spirv.GL.FClamp spirv.GL.SClamp spirv.GL.UClamp spirv.GL.Fma spirv.IAddCarry spirv.ISubBorrow
spirv.SMulExtended spirv.UMulExtended spirv.BranchConditional spirv.CompositeExtract
spirv.CompositeInsert spirv.CopyMemory spirv.EntryPoint spirv.ExecutionMode spirv.GlobalVariable
spirv.SpecConstant spirv.Variable spirv.mlir.loop spirv.mlir.selection spirv.module tosa.apply_scale
tosa.cond_if tosa.rescale tosa.resize tosa.while_loop transform.structured.split"""
"""Ops of other dialects whose snippets are written by hand."""
LINES = Path(__file__).with_name("snippet_fillings.txt").read_text().splitlines()
FILLINGS = [
    (ops.split(), [entry.split("=", 1) for entry in entries.split("; ")])
    for ops, entries in (line.split(": ", 1) for line in LINES if line and line[0] != "#")
]


def entries_for(name, note, version):
    def matches(ops):
        return any(fnmatchcase(each, op) for op in ops for each in (name, f"{name}/{note}"))

    named = NAMED_OPS_IN[version].get(name)
    written = [entry for ops, entries in FILLINGS if matches(ops) for entry in entries]
    return [*(named_op_types(named) if named else ()), *written]


def named_op_types(op):
    kind = "float" if "float" in op.bodies and "unsigned" not in op.name else "integer"
    own = "f32" if kind == "float" else "i32"
    elements = [own if each in ("any", "same") else each for each in op.bodies[kind].inputs]
    ranks = [len(each) for each in op.results] or [int(op.name != "linalg.fill")] * op.inputs + [1]
    types = [
        f"SHAPED<{'?x' * rank}{each}>" if rank else each
        for rank, each in zip(ranks, elements, strict=False)
    ]
    return [("inputs_type", ", ".join(types)), ("outputs_type", f"SHAPED<{'?x' * ranks[-1]}{own}>")]


def program(catalog, name, note, count, snippet):
    """A function that holds the op, and defines the values that it uses."""
    entries = entries_for(name, note, catalog.version)
    given = dict(reversed(entries))

    def text_of(number, shown):
        if not isinstance(shown, str):
            return shown[0] if shown else ""
        if shown.startswith("%"):
            return given.get(shown, f"%v{number}")
        return next(text for key, text in entries if fnmatchcase(shown.rstrip("2"), key))

    op, _ = filled(snippet, {n: text_of(n, shown) for n, shown in placeholders(snippet).items()})
    around = given.get("around", "OP")
    around = around if "VALUES" in around else f"VALUES {around}"
    ends = around == "VALUES OP" and "IsTerminator" in catalog.op(name).traits
    text = f"""#id = affine_map<(d0) -> (d0)>
        {given.get("above", "")}
        func.func @test(%n: index) {{
          {around.replace("OP", f"{chr(10)}{op}{chr(10)}")}
          {"" if ends else "return"}
        }}"""
    text = re.sub("‹(.*?)›", lambda part: part[1] if count else "", text, flags=re.DOTALL)
    numbers = [str(n) for n in range(count)]
    text = re.sub("«(.*?)»", lambda part: ", ".join(part[1].replace("N", n) for n in numbers), text)
    text = text.replace("SHAPED", "tensor" if count else "memref")
    return text.replace("VALUES", definitions(text.replace("VALUES", ""), catalog))


def definitions(text, catalog):
    """Of the values that are not defined, with the types that their uses give them."""
    document = document_of(text, catalog)
    types = {
        op.names[use.mention]: use.type
        for op in document.op_at(text.index("func.func @test")).walk()
        for use, value in zip(op.form.operands, op.operands, strict=True)
        if value is None
    }
    return "".join(
        f"%{name} = builtin.unrealized_conversion_cast to {type_}\n"
        for name, type_ in types.items()
    )


@pytest.mark.parametrize("version", [22, 21, 20, 19, NEWER])
def test_every_snippet_is_verified(version):
    catalog, texts = bundled_catalog().at(version), []
    for name in (name for dialect in CORE.split() for name in catalog.op_names(dialect)):
        if version == NEWER and (may_be_gone(catalog, name) or name.startswith("index.")):
            continue  # It is not offered, or IREE has no such dialect.
        variants = [*snippets_of(catalog, name)]
        assert variants, name
        # Only a generic op can have more than one output.
        most = (
            1
            if name.startswith("linalg.") and name not in ("linalg.generic", "linalg.yield")
            else 2
        )
        texts += [program(catalog, name, *each) for each in variants if each[1] <= most]
    assert_verified(texts, "iree-opt" if version == NEWER else f"mlir-opt-{version}")


@pytest.mark.parametrize("version", [22, 21, 20, 19])
def test_hand_written_snippets_of_other_dialects_are_verified(version):
    catalog, texts = bundled_catalog().at(version), []
    for name in OTHERS.split():
        if not catalog.op(name) or catalog.op(name).format is not None:
            continue
        variants = [*snippets_of(catalog, name)]
        assert variants or version < 22, name
        texts += [program(catalog, name, *each) for each in variants]
    assert_verified(texts, f"mlir-opt-{version}")


def assert_verified(texts, judge):
    verdicts = zip(texts, error_lines(texts, judge), strict=True)
    assert not "".join(
        opt(text, judge=judge).stderr for text, lines in verdicts if lines is not None
    )
