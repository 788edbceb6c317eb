"""A named op as the `linalg.generic` that it stands for: the rewrite, and the hover."""

from collections.abc import Iterator

from mlir_lsp.analysis.document import Document
from mlir_lsp.analysis.names.blocks import entry_block
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.linalg.loops import Loops, inputs_of, loops_of, outputs_of
from mlir_lsp.dialects.linalg.meaning.near_misses import is_cast
from mlir_lsp.dialects.linalg.meaning.spelling import (
    Speller,
    awakened,
    joined,
    spell_body,
    spell_maps,
)
from mlir_lsp.dialects.linalg.meaning.terms import (
    ARGUMENT,
    arguments_of,
    implied_body,
)
from mlir_lsp.dialects.linalg.named import STRUCTURED, body_operands, named_op
from mlir_lsp.dialects.linalg.payload import (
    PAYLOAD,
    payload_arguments,
    payload_form,
    split_payload,
)
from mlir_lsp.ir.interning import exact_list
from mlir_lsp.ir.types import OpaqueType
from mlir_lsp.rewrite.actions import GENERALIZE, Action, Actions
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.generic import spell_label
from mlir_lsp.syntax.tree.ops import Op

actions = Actions()

_NAMED = [name for name in STRUCTURED if name != "linalg.generic"]


def _known_loops(op: Op) -> Loops | None:
    form = op.form
    if not op.sound or any(isinstance(type_, OpaqueType) for type_ in form.operand_types):
        return None
    return loops_of(form)


def _payload_lines(speller: Speller, names: list[str], edit: Rewrite) -> list[str] | None:
    form = speller.form
    inner = payload_form(form) if PAYLOAD in form.attribute_spans else None
    if inner is None or not inner.parsed:
        return None
    name, attributes = split_payload(speller.text(form.attribute_span(PAYLOAD)))
    operands = ", ".join(names[number] for number in payload_arguments(form))
    result = edit.fresh_name(speller.op, name.partition(".")[2])
    type_ = inner.result_type.exact_text
    is_plain = inner.dialect in ("arith", "math") and inner.has_trait("SameOperandsAndResultType")
    if is_plain and not attributes:
        text = f"{name} {operands} : {type_}"
    else:
        signature = f": ({exact_list(inner.operand_types)}) -> {type_}"
        text = joined(f'"{name}"({operands})', attributes, signature)
    return [f"{result} = {text}", f"linalg.yield {result} : {type_}"]


def _reads_undefined_output(op: Op) -> bool:
    block = entry_block(op.regions[0]) if op.name == "linalg.map" else None
    return bool(op.form.result_types and block and block.values and block.values[-1].users)


@actions.rewrite(_NAMED, llvm=EVERY_VERSION)
def generalize(document: Document, op: Op) -> Iterator[Action]:
    form, loops = op.form, _known_loops(op)
    if loops is None:
        return
    speller, edit = Speller(document, op), Rewrite(document)
    has_maps = (
        form.definition and "indexing_maps" in form.definition.attributes.keys() & form.attributes
    )
    maps = speller.attribute("indexing_maps") if has_maps else spell_maps(loops.maps)
    text = speller.generic_header(maps, loops, inputs_of(form), outputs_of(form))
    region, title = op.regions[0], f"Generalize {op.name} to linalg.generic"
    if reason := awakened(form, "linalg.generic"):
        yield Action(title, kind=GENERALIZE, disabled=reason)
        return
    if region.shape.offset is not None:
        if not region.closed:
            return
        arguments = [(value.spelling, value.type) for value in region.arguments]
        if len(body_operands(form)) < len(form.operands):
            if region.first and not region.first.form.is_op:
                return  # The generic's extra argument would have to go into the body's own label.
            arguments.append((edit.fresh_name(op, "out"), arguments_of(form)[-1].type))
        elif _reads_undefined_output(op):
            reason = "the body reads its output, which LLVM leaves undefined in a map on tensors"
            yield Action(title, kind=GENERALIZE, disabled=reason)
            return
        if arguments:
            text += "\n" + spell_label("bb0", arguments)
        speller.replace_around_region(edit, text)
    else:
        stems = ["in"] * len(inputs_of(form)) + ["out"]
        names = [edit.fresh_name(op, stem) for stem in stems]
        if value := implied_body(form):
            lines = spell_body(value, names, lambda stem: edit.fresh_name(op, stem))
        elif not (lines := _payload_lines(speller, names, edit) or []):
            return
        types = [term.type for term in arguments_of(form)]
        text += "\n" + spell_label("bb0", list(zip(names, types, strict=True)))
        text += "".join(f"\n  {line}" for line in lines) + f"\n}}{speller.results()}"
        edit.replace_body(op, text)
    yield Action(title, edit.edits, GENERALIZE)


@actions.hover_notes(_NAMED, llvm=EVERY_VERSION)
def meaning(document: Document, op: Op) -> Iterator[str]:
    form, loops = op.form, _known_loops(op)
    value = implied_body(form) if loops else None
    if not loops or not value:
        return
    names = [Speller(document, op).text(use.span) for use in form.operands]
    casts = [
        f"- `{names[term.operands[0].detail]}`: `{term.op}` from `{term.operands[0].type}`"
        f" to `{term.type}`"
        for term in dict.fromkeys(value.walk())
        if is_cast(term) and term.operands[0].op == ARGUMENT
    ]
    if casts:
        yield "\n".join(["Hidden casts:", *casts])
    named = named_op(form)
    if named and not named.obeys_cast and form.keyword("cast") == "cast_unsigned":
        yield f"LLVM ignores `cast` on `{form.name}`."
    elements = [f"%in{n}" for n in range(len(names) - 1)] + ["%out"]
    counter = iter(range(1000))
    lines = [
        f"// {element}: {name}[{', '.join(map(str, map_.results))}]"
        for element, name, map_ in zip(elements, names, loops.maps, strict=True)
    ]
    lines += spell_body(value, elements, lambda _: f"%{next(counter)}")
    reduced = ", ".join(f"`d{n}`" for n, kind in enumerate(loops.iterators) if kind == "r")
    body = "\n".join(lines)
    yield f"For each element{reduced and f', reducing over {reduced}'}:\n```mlir\n{body}\n```"
