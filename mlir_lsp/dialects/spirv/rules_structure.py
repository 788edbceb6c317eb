"""Modules, functions, graphs and symbols, and where each op may stand."""

from collections.abc import Iterator
from itertools import islice

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.names.symbols import is_table
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.spirv import SPIRV_CONSTANT, SPIRV_DECLARATION, SPIRV_VARIABLE
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DialectAttr,
    DictionaryAttr,
    SymbolRefAttr,
    TypeAttr,
    type_of,
)
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import UNKNOWN_TYPE, OpaqueType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import resolve_symbol, signature_of
from mlir_lsp.verify.values import result_of

rules = Rules()

_IN_FUNCTIONS = ops(
    "mlir.addressof Branch BranchConditional Switch FunctionCall mlir.loop mlir.selection Return"
    " ReturnValue SpecConstantOperation Unreachable"
)
_IN_MODULES = ops(
    "func ARM.Graph ARM.GraphEntryPoint EntryPoint ExecutionMode GlobalVariable SpecConstant"
    " SpecConstantComposite EXT.SpecConstantCompositeReplicate"
)
_CONSTANT_VALUES = ops("Constant mlir.referenceof SpecConstantOperation")
_PHYSICAL = "PhysicalStorageBuffer"
_SPEC_CONSTANTS = ops("SpecConstant SpecConstantComposite")


def _declared_type(form: Form) -> Type:
    """The type of a global variable or a specialization constant."""
    declared = form.attributes.get("type")
    if isinstance(declared, TypeAttr):
        return declared.value
    return type_of(form.attributes.get("default_value")) or UNKNOWN_TYPE


@rules.contextual(WRONG_PARENT, on=_IN_FUNCTIONS + ops("ARM.GraphConstant ARM.GraphOutputs"))
def inside_function(op: Op, ctx: Context) -> Iterator[Finding]:
    in_graph = ".ARM." in op.name

    def is_home(outer: Op) -> bool:
        if in_graph:
            return outer.name == "spirv.ARM.Graph"
        return outer.form.has_trait("FunctionOpInterface")

    outer = ctx.nearest(op, lambda each: is_home(each) or each.form.has_trait("SymbolTable"))
    if not is_home(outer) if outer else ctx.is_outside(op, is_home):
        home = "a 'spirv.ARM.Graph'" if in_graph else "a function"
        yield Finding(op.form.name_span, f"'{op.name}' must stand inside {home}")


@rules.contextual(WRONG_PARENT, on=_IN_MODULES, when=lambda form: form.symbol is None)
def inside_module(op: Op, ctx: Context) -> Iterator[Finding]:
    if not is_table(op.region) and (parent := ctx.parent(op)):
        message = f"'{op.name}' must stand directly in a module, not in '{parent.name}'"
        yield Finding(op.form.name_span, message)


@rules.local(SPIRV_DECLARATION, on="spirv.func")
def one_result(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    if signature and len(signature.results) > 1:
        message = f"'{form.name}' has one result at most, but has {len(signature.results)}"
        yield Finding(form.attribute_span("function_type"), message)


def _decorations(form: Form, index: int) -> set[str] | None:
    """The decoration of an argument; None if it cannot be read."""
    lists = form.attributes.get("arg_attrs")
    items = lists.items[index : index + 1] if isinstance(lists, ArrayAttr) else ()
    found = (
        items[0].get("spirv.decoration") if items and isinstance(items[0], DictionaryAttr) else None
    )
    if found is None:
        return set()
    return {found.get("value")} if isinstance(found, DialectAttr) else None


@rules.local(SPIRV_DECLARATION, on="spirv.func")
def physical_arguments(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    for index, type_ in enumerate(signature.inputs if signature else ()):
        pointee = types.pointee_of(type_)
        if pointee is None:
            continue
        inner = as_kind(pointee, types.ARRAY)
        if types.storage_of(pointee) == _PHYSICAL:
            wanted = ("AliasedPointer", "RestrictPointer")
        elif types.storage_of(inner.get("element") if inner else type_) == _PHYSICAL:
            wanted = ("Aliased", "Restrict")
        else:
            continue
        given = _decorations(form, index)
        if given is not None and given.isdisjoint(wanted):
            message = (
                f"argument {index + 1} of '@{form.symbol}' reaches a physical buffer, so it needs "
                f"the 'spirv.decoration' '{wanted[0]}' or '{wanted[1]}'"
            )
            yield Finding(form.attribute_span("function_type"), message)
            return


@rules.local(SPIRV_DECLARATION, on="spirv.ARM.Graph")
def graph_signature(form: Form) -> Iterator[Finding]:
    signature, span = signature_of(form), form.attribute_span("function_type")
    if signature is None:
        return
    if not signature.results:
        yield Finding(span, f"'{form.name}' needs at least one result")
    for type_ in signature.inputs + signature.results:
        if getattr(type_, "name", None) not in ("", types.ARM_TENSOR):
            message = f"'{form.name}' takes and gives only '!spirv.arm.tensor', not '{type_}'"
            yield Finding(span, message)
            return


def _is_imported(form: Form) -> bool:
    linkage = form.attributes.get("linkage_attributes")
    kind = linkage.get("linkage_type") if isinstance(linkage, DialectAttr) else linkage
    return kind is not None and (not isinstance(kind, DialectAttr) or kind.get("value") == "Import")


def _in_spirv_module(op: Op, ctx: Context) -> bool:
    parent = ctx.parent(op)
    return parent is not None and parent.name == "spirv.module"


@rules.contextual(SPIRV_DECLARATION, on=ops("module func"))
def only_spirv_inside(op: Op, ctx: Context) -> Iterator[Finding]:
    if op.name == "spirv.func":
        if not _in_spirv_module(op, ctx):
            return
        if op.regions[0].first is None and not _is_imported(op.form):
            message = f"'@{op.form.symbol}' needs a body, or the linkage type 'Import'"
            yield Finding(op.form.name_span, message)
    # This runs on each edit of a body, which has far fewer forms than ops.
    forms = {inner.form for run in op.regions[0].runs for inner in run.ops}
    if foreign := {f for f in forms if not f.name.startswith("spirv.") and "." in f.name}:
        first = next(inner for inner in op.regions[0] if inner.form in foreign)
        message = f"a 'spirv.module' holds only SPIR-V ops, not '{first.name}'"
        yield Finding(first.form.name_span, message, op=first)


@rules.contextual(SPIRV_DECLARATION, on="spirv.module")
def distinct_entry_points(op: Op, ctx: Context) -> Iterator[Finding]:
    seen: dict[object, Op] = {}
    for inner in op.regions[0]:
        form = inner.form
        if form.name == "spirv.EntryPoint" and form.parsed:
            model, function = form.keyword("execution_model"), form.attributes.get("fn")
            if (first := seen.setdefault((model, function), inner)) is not inner:
                notes = (Note(first.form.name_span, "first declared here", first),)
                message = f"'{function}' is already an entry point for '{model}'"
                yield Finding(form.name_span, message, notes, op=inner)


def _listed_symbols(op: Op, ctx: Context, name: str, *kinds: str) -> Iterator[Op | Finding | None]:
    """For each reference in a list, its op or what is wrong with it."""
    listed = op.form.attributes.get(name)
    for reference in listed.items if isinstance(listed, ArrayAttr) else ():
        if not isinstance(reference, SymbolRefAttr):
            yield None
            continue
        target, findings = ctx.resolve(reference, name)
        if target and target.name not in kinds:
            message = f"'{op.name}' needs a '{kinds[0]}', but '{reference}' is a '{target.name}'"
            yield Finding(op.form.attribute_span(name), message, code=SYMBOL_KIND)
        else:
            yield findings[0] if findings else target


@rules.contextual(SPIRV_DECLARATION, on="spirv.EntryPoint")
def entry_point(op: Op, ctx: Context) -> Iterator[Finding]:
    if _in_spirv_module(op, ctx):
        yield from resolve_symbol(op, ctx, "fn", "spirv.func")[1]
        found = _listed_symbols(op, ctx, "interface", "spirv.GlobalVariable")
        yield from (each for each in found if isinstance(each, Finding))


@rules.local(SPIRV_VARIABLE, on="spirv.GlobalVariable", llvm=EVERY_VERSION)
def global_variable(form: Form) -> Iterator[Finding]:
    type_, span = _declared_type(form), form.attribute_span("type")
    storage = types.storage_of(type_)
    if storage is None and type_.understood:
        yield Finding(span, f"'{form.name}' needs a '!spirv.ptr', but is '{type_}'")
    elif storage in ("Generic", "Function"):
        yield Finding(span, f"'{form.name}' cannot be in the storage class '{storage}'")


@rules.contextual(
    SPIRV_VARIABLE, on="spirv.GlobalVariable", when=lambda form: "initializer" in form.attributes
)
def global_initializer(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from resolve_symbol(op, ctx, "initializer", *_SPEC_CONSTANTS)[1]


@rules.contextual(SPIRV_VARIABLE, on="spirv.mlir.addressof")
def address_of(op: Op, ctx: Context) -> Iterator[Finding]:
    variable, findings = resolve_symbol(op, ctx, "variable", "spirv.GlobalVariable")
    yield from has_type(result_of(op.form), _declared_type(variable.form)) if variable else findings


@rules.contextual(SPIRV_CONSTANT, on="spirv.mlir.referenceof")
def reference_of(op: Op, ctx: Context) -> Iterator[Finding]:
    constant, findings = resolve_symbol(op, ctx, "spec_const", *_SPEC_CONSTANTS)
    yield from has_type(result_of(op.form), _declared_type(constant.form)) if constant else findings


def _check_constituent(op: Op, index: int, constant: Op) -> Iterator[Finding]:
    wanted, given = types.member_type(_declared_type(op.form), index), _declared_type(constant.form)
    if differ(wanted, given):
        message = f"'{op.name}' needs '{wanted}', but '@{constant.form.symbol}' is '{given}'"
        notes = (Note(constant.form.attribute_span("default_value"), "its value", constant),)
        yield Finding(op.form.attribute_span("type"), message, notes)


@rules.contextual(
    SPIRV_CONSTANT, on=ops("SpecConstantComposite EXT.SpecConstantCompositeReplicate")
)
def spec_composite(op: Op, ctx: Context) -> Iterator[Finding]:
    type_, span = _declared_type(op.form), op.form.attribute_span("type")
    if isinstance(type_, OpaqueType):
        return
    count = types.member_count(type_)
    if not types.is_composite(type_) or count == 0:
        yield Finding(span, f"'{op.name}' needs a composite type, but has '{type_}'")
    elif op.name != "spirv.SpecConstantComposite":
        constant, findings = resolve_symbol(op, ctx, "constituent", "spirv.SpecConstant")
        yield from _check_constituent(op, 0, constant) if constant else findings
    elif len(found := list(_listed_symbols(op, ctx, "constituents", *_SPEC_CONSTANTS))) != count:
        yield Finding(span, f"{counted(len(found), 'constant')} cannot make up a '{type_}'")
    else:
        for index, each in enumerate(found):
            if isinstance(each, Finding):
                yield each
            elif each:
                yield from _check_constituent(op, index, each)


@rules.contextual(SPIRV_CONSTANT, on="spirv.SpecConstantOperation")
def wrapped_op(op: Op, ctx: Context) -> Iterator[Finding]:
    inside = list(islice((each for each in op.regions[0] if each.form.is_op), 3))
    if not all(each.sound for each in inside):
        return
    if len(inside) != 2 or not inside[0].form.has_trait("UsableInSpecConstantOp"):
        message = f"'{op.name}' holds one op that can compute a constant, then its yield"
        yield Finding(op.form.name_span, message)
        return
    for operand in inside[0].form.operands:
        value = ctx.value(operand, inside[0])
        if value and value.op.form.parsed and value.op.name not in _CONSTANT_VALUES:
            yield Finding(operand.span, f"'{op.name}' computes only from constants", op=inside[0])
