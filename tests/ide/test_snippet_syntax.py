"""Every snippet of every op can be filled in so that it reads as that op, and lacks nothing."""

import re

import pytest

from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.rewrite.templates import syntax_line
from tests.support.checks import document_of
from tests.support.snippets import filled, placeholders, snippets_of

TYPES = [
    "i32",
    "!my.type",
    "vector<4xf32>",
    "memref<4xf32>",
    "tensor<4xf32>",
    "(i32) -> i32",
    "tuple<i32>",
    "complex<f32>",
]
LITERALS = [
    "1",
    '"text"',
    "[0]",
    "#my.attribute",
    "true",
    "@name",
    "word",
    "1.0",
    "2x2x2",
    "",
    "affine_set<(d0) : (d0 >= 0)>",
    "i32",
    "dense<0> : tensor<1xi32>",
    "affine_map<(d0) -> (d0)>",
]
MOST_TRIES = 100
SHAPED = "tensor<4xi32>"
SPECIAL = {
    "affine.parallel": {"kind": "addf", "kind2": "mulf"},
    "arith.constant": {"result_type": SHAPED},
    "llvm.blockaddress": {"block_addr": "<function = @f, tag = <id = 0>>"},
    "mesh.shard": {"shard": "<@mesh, [[0]]>"},
    "xegpu.convert_layout": {"srcMap": "sg_layout = [1]", "resMap": "sg_layout = [1]"},
    "nvvm.ldmatrix nvvm.stmatrix": {"shape": "m = 8, n = 8"},
    "shard.sharding shard.update_halo mesh.sharding mesh.update_halo": {"split_axes": "[[0]]"},
    "sparse_tensor.crd_translate": {"encoder": "<{map = (i) -> (i : dense)}>"},
    "spirv.CopyMemory": {"target_class": "Function", "source_class": "Function"},
    "spirv.Load spirv.Store spirv.GlobalVariable": {"storage_class": "Function"},
    "stablehlo.constant chlo.constant": {"type": SHAPED},
    "stablehlo.dynamic_conv": {"dimension_numbers": "[b, 0, f]x[0, i, o]->[b, 0, f]"},
    "stablehlo.recv stablehlo.send": {"channel_handle": "handle = 1, type = 1"},
    "stablehlo.reduce": {"op": "add"},
    "stablehlo.reduce_precision": {"format": "e5m10"},
    "xevm.mma": {"types": "<d = f32, a = f16, b = f16>"},
}
SPECIAL = {op: texts for ops, texts in SPECIAL.items() for op in ops.split()}
"""For the holes that take a little language of their own."""


def candidates(definition, snippet, number, shown):
    if shown is None:
        return [""]
    if isinstance(shown, list):
        return shown
    if shown in SPECIAL.get(definition.name, ()):
        return [SPECIAL[definition.name][shown]]
    if shown.startswith("%"):
        return [f"%v{number}"]
    if re.search(rf"[@^\"]\$\{{{number}:", snippet):
        return ["name"]
    values = snippet.partition(shown)[0].count(":%")
    counts = {"operand_types": values, "result_types": len(definition.results)}
    counts |= {"inputs_type": values} if definition.dialect == "linalg" else {}
    types = [", ".join([each] * counts.get(shown, 1)) for each in TYPES]
    return [*types, "", "1"] if re.search(r"(?:_|\b)types?\d*$", shown) else [*LITERALS, *types]


def first_fault(text, catalog):
    """Where the text stops being one whole op, and why."""
    first = document_of(text, catalog).op_at(0)
    for op in first.walk():
        if problem := next(iter(op.form.problems), None):
            return op.locate(problem.span)[1], problem.message
    form = first.form
    if not form.parsed and (catalog.version, form.dialect) == (19, "omp"):
        return None  # We do not read the clauses of these.
    if not form.parsed or first.end < len(text.rstrip()):
        return first.end, "it is not read to its end"
    needed = [name for name, each in form.definition.attributes.items() if each.required]
    if missing := set(needed) - set(form.attributes):
        return 0, f"it lacks {missing}"
    if form.groups is None or form.result_groups is None:
        return len(text), "its operands or results do not fit"
    return None


def fill_in(op, snippet, catalog):
    """Tries the next text in the last placeholder before the fault. Gives the text and its fault."""
    choices = {
        n: candidates(catalog.op(op), snippet, n, shown)
        for n, shown in placeholders(snippet).items()
    }
    chosen, furthest = dict.fromkeys(choices, 0), (-1, "", "")
    for _ in range(MOST_TRIES):
        text, starts = filled(snippet, {n: choices[n][index] for n, index in chosen.items()})
        if (fault := first_fault(text, catalog)) is None:
            return text, None
        before = [n for n in choices if starts[n] < fault[0]] or [*choices]
        furthest = max(furthest, (len(before), text, fault[1]), key=lambda each: each[0])
        while before and chosen[before[-1]] + 1 == len(choices[before[-1]]):
            chosen[before.pop()] = 0
        if not before:
            break
        chosen[before[-1]] += 1
    return furthest[1:]


@pytest.mark.parametrize("version", [22, 21, 20, 19])
def test_every_snippet_reads_as_its_op(version):
    reference, catalog = bundled_catalog().at(22), bundled_catalog().at(version)
    faults = []
    for name in (name for dialect in catalog.dialect_names() for name in catalog.op_names(dialect)):
        seen = [*snippets_of(reference, name)] if version < 22 and reference.op(name) else []
        for variant in snippets_of(catalog, name):
            if variant not in seen or catalog.op(name).unsuited:
                text, fault = fill_in(name, variant[2], catalog)
                faults += [f"{text!r}: {fault}"] if fault else []
    assert not faults, "\n".join(faults)


def test_no_template_marks_reach_the_user():
    catalog = bundled_catalog()
    for name in (name for dialect in catalog.dialect_names() for name in catalog.op_names(dialect)):
        shown = f"{[*snippets_of(catalog, name)]} {syntax_line(catalog.op(name), catalog)}"
        assert not re.search(r"[⟦⟧⟪⟫⁇]|%!|\$[^{0]", shown), name
