"""Globals, aliases, comdats, and references to them."""

from collections.abc import Iterator, Sequence

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.blocks import WRONG_PARENT
from mlir_lsp.codes.control_flow import RETURN_MISMATCH
from mlir_lsp.codes.llvm import LLVM_DECLARATION
from mlir_lsp.codes.symbols import SYMBOL_KIND
from mlir_lsp.dialects.llvm import keywords, types
from mlir_lsp.dialects.llvm.rules_constants import string_fault
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import UNKNOWN_TYPE, DialectType, OpaqueType
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.flow import check_passed
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.signatures import resolve_symbol, signature_of
from mlir_lsp.verify.values import result_of
from mlir_lsp.verify.wording import attribute_must, must

rules = Rules()

_GLOBAL, _ALIAS, _IFUNC = "llvm.mlir.global", "llvm.mlir.alias", "llvm.mlir.ifunc"
_STRUCTORS = "llvm.mlir.global_ctors llvm.mlir.global_dtors"


def _type_attribute(form: Form) -> str:
    return "global_type" if form.name == _GLOBAL else "alias_type"


def _may_be_pointer(results: Sequence[Type]) -> bool:
    return any(as_kind(each, types.POINTER) or not each.understood for each in results)


def _declared_type(form: Form) -> Type:
    stored = form.attributes.get(_type_attribute(form))
    return stored.value if isinstance(stored, TypeAttr) else UNKNOWN_TYPE


@rules.local(LLVM_DECLARATION, on=[_GLOBAL, _ALIAS], llvm=EVERY_VERSION)
def stored_type(form: Form) -> Iterator[Finding]:
    type_ = _declared_type(form)
    # Only the outermost type counts, and another dialect's may declare itself fit.
    is_foreign = not isinstance(type_, DialectType | OpaqueType) and types.is_foreign(type_)
    if is_foreign or as_kind(type_, "llvm.void", "llvm.token", "llvm.metadata", "llvm.label"):
        yield Finding(
            form.attribute_span(_type_attribute(form)), f"'{form.name}' cannot be a '{type_}'"
        )


@rules.local(LLVM_DECLARATION, on=_GLOBAL, llvm=EVERY_VERSION)
def global_value(form: Form) -> Iterator[Finding]:
    type_, value = _declared_type(form), form.attributes.get("value")
    linkage = keywords.keyword_of(form, "linkage")
    if isinstance(value, StringAttr) and type_.understood and (fault := string_fault(value, type_)):
        yield Finding(form.attribute_span("value"), f"'@{form.symbol}' is a '{type_}', but {fault}")
    elif linkage == "appending" and type_.understood and not as_kind(type_, types.ARRAY):
        yield Finding(
            form.attribute_span("linkage"), f"only an array is 'appending', not '{type_}'"
        )
    elif linkage == "common" and value and _is_nonzero(value):
        yield Finding(form.attribute_span("value"), "a 'common' global starts as zero")
    elif value and as_kind(type_, types.TARGET):
        yield Finding(form.attribute_span("value"), f"'{type_}' is initialized by a region")


def _is_nonzero(value: object) -> bool:
    if isinstance(value, FloatAttr):
        return value.bits not in (0, 1 << value.type.width - 1)
    if isinstance(value, ArrayAttr):
        return any(map(_is_nonzero, value.items))
    return isinstance(value, StringAttr) or (isinstance(value, IntegerAttr) and value.value != 0)


@rules.local(LLVM_DECLARATION, on=[_ALIAS, _IFUNC])
def defined_linkage(form: Form) -> Iterator[Finding]:
    linkage = keywords.keyword_of(form, "linkage")
    if linkage in ("appending", "common", "extern_weak") or (
        form.name == _IFUNC and linkage == "available_externally"
    ):
        yield Finding(form.attribute_span("linkage"), f"'{form.name}' cannot be '{linkage}'")


@rules.contextual(RETURN_MISMATCH, on="llvm.return")
def initial_value(op: Op, ctx: Context) -> Iterator[Finding]:
    parent, form = ctx.parent(op), op.form
    if parent and parent.name == _GLOBAL:
        note = Note(parent.form.attribute_span("global_type"), "declared here", parent)
        wanted, wants = [_declared_type(parent.form)], f"'@{parent.form.symbol}' holds"
        yield from check_passed(form, form.operands, wanted, wants, lambda _: note)
    elif parent and parent.name == _ALIAS and not _may_be_pointer(form.operand_types):
        yield Finding(form.name_span, f"the region of '{_ALIAS}' must return a pointer")


@rules.contextual(LLVM_DECLARATION, on=[_GLOBAL, _ALIAS], llvm=EVERY_VERSION)
def initializer(op: Op, ctx: Context) -> Iterator[Finding]:
    region = op.regions[0]
    if region.first and "value" in op.form.attributes and op.name == _GLOBAL:
        message = f"'@{op.form.symbol}' has a value or a region, but not both"
        yield Finding(op.form.attribute_span("value"), message)
        return
    for inner in region:
        definition = inner.form.definition
        if definition and not definition.is_pure and _has_effects(inner.form):
            message = f"an initializer cannot have side effects, as '{inner.name}' has"
            yield Finding(inner.form.name_span, message, op=inner)
            return


def _has_effects(form: Form) -> bool:
    """Ops that work their effects out in C++ may have none, unless they access memory."""
    accesses = form.name in ("llvm.load", "llvm.store", "llvm.alloca")
    return accesses or not form.has_trait("MemoryEffectOpInterface")


@rules.contextual(
    SYMBOL_KIND,
    on=["llvm.func", _GLOBAL],
    when=lambda form: "comdat" in form.attributes,
    llvm=EVERY_VERSION,
)
def comdat_reference(op: Op, ctx: Context) -> Iterator[Finding]:
    yield from resolve_symbol(op, ctx, "comdat", "llvm.comdat_selector")[1]


@rules.contextual(WRONG_PARENT, on="llvm.comdat")
def comdat_body(op: Op, ctx: Context) -> Iterator[Finding]:
    for inner in op.regions[0]:
        if inner.form.is_op and inner.form.parsed and inner.name != "llvm.comdat_selector":
            message = f"'{op.name}' holds only 'llvm.comdat_selector', not '{inner.name}'"
            yield Finding(inner.form.name_span, message, op=inner)


@rules.contextual(WRONG_PARENT, on="llvm.linker_options llvm.module_flags")
def at_module_level(op: Op, ctx: Context) -> Iterator[Finding]:
    parent = ctx.parent(op)
    if parent and not parent.form.has_trait("SymbolTable"):
        yield Finding(op.form.name_span, f"'{op.name}' must stand directly in a module")


def _in_module(
    op: Op, ctx: Context, attribute: str, *kinds: str
) -> tuple[Op | None, Sequence[Finding]]:
    """Look in the module around the op, past symbol tables that are not isolated."""
    table = ctx.nearest(op, lambda outer: outer.form.has_trait("SymbolTable"))
    if table and not table.form.has_trait("IsIsolatedFromAbove"):
        return None, ()
    return resolve_symbol(op, ctx, attribute, *kinds)


@rules.contextual(LLVM_DECLARATION, on="llvm.mlir.addressof")
def address_of(op: Op, ctx: Context) -> Iterator[Finding]:
    target, findings = _in_module(op, ctx, "global_name", _GLOBAL, "llvm.func", _ALIAS, _IFUNC)
    yield from findings
    if target and target.name == _GLOBAL:
        space = target.form.integer("addr_space") or 0
        if types.address_space(op.form.result_type) not in (None, space):
            yield must(
                result_of(op.form), f"be in the address space {space} of '@{target.form.symbol}'"
            )


@rules.contextual(LLVM_DECLARATION, on="llvm.dso_local_equivalent")
def local_equivalent(op: Op, ctx: Context) -> Iterator[Finding]:
    target, findings = _in_module(op, ctx, "function_name", "llvm.func", _ALIAS)
    yield from findings
    if target and keywords.keyword_of(target.form, "linkage") == "extern_weak":
        yield Finding(
            op.form.attribute_span("function_name"),
            "an 'extern_weak' function has no local equivalent",
        )


@rules.local(LLVM_DECLARATION, on=_IFUNC)
def resolver_type(form: Form) -> Iterator[Finding]:
    written, space = form.attributes["resolver_type"], form.integer("address_space") or 0
    if isinstance(written, TypeAttr) and (
        not _may_be_pointer([written.value])
        or types.address_space(written.value) not in (None, space)
    ):
        yield attribute_must(form, "resolver_type", f"be a pointer in the address space {space}")


@rules.contextual(LLVM_DECLARATION, on=_IFUNC)
def resolver(op: Op, ctx: Context) -> Iterator[Finding]:
    target, findings = _in_module(op, ctx, "resolver", "llvm.func", _ALIAS)
    yield from findings
    signature = signature_of(target.form) if target else None
    span = op.form.attribute_span("resolver")
    if target is None or signature is None:
        return
    ctx.watch(target.regions[0])
    if (
        target.regions[0].first is None
        or keywords.keyword_of(target.form, "linkage") == "available_externally"
    ):
        yield Finding(span, f"the resolver '@{target.form.symbol}' must be defined here")
    elif not _may_be_pointer(signature.results):
        yield Finding(span, f"the resolver '@{target.form.symbol}' must return a pointer")


@rules.contextual(LLVM_DECLARATION, on=_STRUCTORS)
def structors(op: Op, ctx: Context) -> Iterator[Finding]:
    names = (op.name[-5:], "priorities", "data")
    lists = [op.form.attributes[name] for name in names]
    functions, priorities, data = (
        each.items if isinstance(each, ArrayAttr) else () for each in lists
    )
    if not len(functions) == len(priorities) == len(data):
        yield Finding(op.form.name_span, f"'{op.name}' needs a priority and data for each function")
    for reference in functions:
        if isinstance(reference, SymbolRefAttr):
            target, findings = ctx.resolve(reference, names[0])
            yield from findings
            if target is None:
                continue
            for region in target.regions:
                ctx.watch(region)
            if target.name != "llvm.func" or target.regions[0].first is None:
                message = f"'{reference}' must be an 'llvm.func' with a body"
                yield Finding(op.form.attribute_span(names[0]), message)


@rules.contextual(LLVM_DECLARATION, on="llvm.blockaddress")
def block_address(op: Op, ctx: Context) -> Iterator[Finding]:
    address = op.form.attributes["block_addr"]
    if not isinstance(address, DialectAttr):
        return
    reference, tag = address.get("function"), address.get("tag")
    function, findings = ctx.resolve(reference, "block_addr")
    yield from findings
    if function is None:
        return
    span = op.form.attribute_span("block_addr")
    if function.name != "llvm.func":
        yield Finding(span, f"'{reference}' is no 'llvm.func'", code=SYMBOL_KIND)
        return
    tags = [each for each in ctx.walk(function.regions[0]) if each.name == "llvm.blocktag"]
    if all(each.sound and each.form.attributes["tag"] is not tag for each in tags):
        yield Finding(span, f"'{reference}' has no 'llvm.blocktag' with the id {tag.get('id')}")
