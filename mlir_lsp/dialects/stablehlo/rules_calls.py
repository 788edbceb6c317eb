"""Composites, and custom calls with their layouts and aliases."""

import re
from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.constraints import ATTRIBUTE_CONSTRAINT
from mlir_lsp.codes.control_flow import CALL_MISMATCH
from mlir_lsp.dialects.stablehlo.compatibility import clash
from mlir_lsp.ir.attributes import ArrayAttr, DictionaryAttr
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.elements import integers
from mlir_lsp.ir.types import MemRefType, RankedType, ShapedType, TupleType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.signatures import check_call, resolve_symbol
from mlir_lsp.verify.values import parameter
from mlir_lsp.verify.wording import attribute_must, needs

rules = Rules()

_namespaced = re.compile(r"[A-Za-z][A-Za-z0-9_]*(?:\.[A-Za-z0-9_$]+)+").fullmatch
_TYPED_FFI = 4
"""The last `api_version`, and the only one whose configuration is a dictionary."""


@rules.contextual(CALL_MISMATCH, on="stablehlo.composite", stepwise=True)
def composite(op: Op, ctx: Context) -> Findings:
    if not _namespaced(op.form.string("name") or ""):
        wanted = "have a namespace and a dot, like 'my.op'"
        yield attribute_must(op.form, "name", wanted)._replace(code=ATTRIBUTE_CONSTRAINT)
    callee, findings = resolve_symbol(op, ctx, "decomposition", "func.func")
    yield from findings
    if callee:
        yield from check_call(op, callee)


def _listed(form: Form, name: str) -> Sequence[Attribute] | None:
    found = form.attributes.get(name)
    return found.items if isinstance(found, ArrayAttr) else None


@rules.local(ATTRIBUTE_CONSTRAINT, on="stablehlo.custom_call", stepwise=True)
def configuration(form: Form) -> Findings:
    config, version = form.attributes.get("backend_config"), form.integer("api_version") or 0
    if version > _TYPED_FFI:
        yield attribute_must(form, "api_version", f"be at most {_TYPED_FFI}")
    if config and isinstance(config, DictionaryAttr) != (version == _TYPED_FFI):
        wanted = f"be a dictionary if 'api_version' is {_TYPED_FFI}, and else a string"
        yield attribute_must(form, "backend_config", wanted)


@rules.local(ATTRIBUTE_CONSTRAINT, on="stablehlo.custom_call", stepwise=True)
def layouts(form: Form) -> Findings:
    if ("operand_layouts" in form.attributes) != ("result_layouts" in form.attributes):
        yield needs(form, "both 'operand_layouts' and 'result_layouts', or neither")
    results = form.result_types
    if len(results) == 1 and isinstance(results[0], TupleType):
        results = results[0].types
    for kind, types in (("operand", form.operand_types), ("result", results)):
        name = f"{kind}_layouts"
        if (given := _listed(form, name)) is None:
            continue
        if len(given) != len(types) or any(isinstance(type_, TupleType) for type_ in types):
            yield attribute_must(form, name, f"have one layout for each {kind}, none being a tuple")
        for layout, type_ in zip(given, types, strict=True):
            order, rank = integers(layout), type_.rank if isinstance(type_, RankedType) else 0
            is_known = order is not None and (rank or not isinstance(type_, ShapedType))
            if is_known and sorted(order or ()) != list(range(rank)):
                yield attribute_must(form, name, f"list each dimension of '{type_}' once")


def _part(type_: Type, path: Sequence[int]) -> Type | None:
    """A member of nested tuples."""
    for index in path:
        if not isinstance(type_, TupleType) or not 0 <= index < len(type_.types):
            return None
        type_ = type_.types[index]
    return type_


def _buffers(type_: Type, path: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    if isinstance(type_, MemRefType):
        yield path
    for index, member in enumerate(type_.types if isinstance(type_, TupleType) else ()):
        yield from _buffers(member, (*path, index))


@rules.local(ATTRIBUTE_CONSTRAINT, on="stablehlo.custom_call", stepwise=True)
def aliases(form: Form) -> Findings:
    name, results = "output_operand_aliases", form.result_types
    inputs = TupleType(tuple(form.operand_types))
    outputs = results[0] if len(results) == 1 else TupleType(tuple(results))
    sources, targets = [], []
    for alias in _listed(form, name) or ():
        inner, target = (
            parameter(alias, f"{side}_tuple_indices") or () for side in ("operand", "output")
        )
        source = (parameter(alias, "operand_index") or 0, *inner)
        read, written = _part(inputs, source), _part(outputs, target)
        if read is None or written is None:
            yield attribute_must(form, name, "name operands and results that the op has")
        elif differ(read, written) and (clash(read, written) or isinstance(read, ShapedType)):
            yield attribute_must(form, name, f"join equal types, not '{read}' and '{written}'")
        if isinstance(read, MemRefType):
            sources.append(source)
            targets.append(target)
    if form.string("call_target_name") in ("CreateBuffer", "Pin", "Unpin"):
        return
    if len(set(sources)) < len(sources) or sorted(targets) != list(_buffers(outputs)):
        yield needs(form, f"'{name}' to join each memref that it gives to an operand of its own")
