"""How the llvm dialect's branches and calls run, and what a load of a constant global gives."""

from collections.abc import Sequence

from mlir_lsp.analysis.values.folds import Folded
from mlir_lsp.analysis.values.model import Constant, Known, Variable, View, constant
from mlir_lsp.analysis.values.runs import Runs, calling, is_final, jump, jump_if, switch
from mlir_lsp.analysis.values.shaped_ops import extract, integer_of
from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.llvm.folds import read_as
from mlir_lsp.dialects.llvm.keywords import keyword_of
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import StringAttr, TypeAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.elements import MOST_ELEMENTS
from mlir_lsp.ir.types import I8, RankedTensorType, ShapedType
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

folds = Runs()

_DYNAMIC_INDEX = -(1 << 31)

folds.branch("llvm.br", jump, EVERY_VERSION)
folds.branch("llvm.cond_br", jump_if("trueDestOperands", "falseDestOperands"), EVERY_VERSION)
folds.branch("llvm.switch", switch, EVERY_VERSION)


def _is_plain(call: Form, function: Form) -> bool:
    conventions = {keyword_of(form, "CConv") or "ccc" for form in (call, function)}
    has_bundles = bool(call.group("op_bundle_operands"))
    return (
        is_final(function.attributes.get("linkage")) and len(conventions) == 1 and not has_bundles
    )


folds.run("llvm.call", EVERY_VERSION)(calling("llvm.func", "llvm.return", _is_plain))


def _as_tensor(written: Attribute | None) -> Type | None:
    """Nested arrays of numbers as one tensor, and any other type as it is."""
    if not isinstance(written, TypeAttr):
        return None
    type_, shape = written.value, list[int]()
    while array := as_kind(type_, types.ARRAY):
        shape.append(array.get("numElements"))
        type_ = array.get("elementType")
    if not shape:
        return type_
    return None if isinstance(type_, ShapedType) else RankedTensorType(tuple(shape), type_)


@folds.reads_global("llvm.mlir.addressof", "global_name", EVERY_VERSION)
def address_of(form: Form, target: Op) -> Folded:
    attributes = target.form.attributes
    if target.name != "llvm.mlir.global" or "constant" not in attributes:
        return None
    if "externally_initialized" in attributes or not is_final(attributes.get("linkage")):
        return None
    type_, value = _as_tensor(attributes.get("global_type")), attributes.get("value")
    if isinstance(value, StringAttr) and len(value.value) <= MOST_ELEMENTS:
        data = value.value.encode() if value.value.isascii() else b""
        is_string = data and type_ is RankedTensorType((len(data),), I8)
        return View(constant(RankedTensorType((len(data),), I8), data)) if is_string else None
    contents = read_as(value, type_) if type_ else None
    return View(contents) if contents else None


def _part(contents: Constant, path: Sequence[int | None]) -> Constant | None:
    if not path:
        return contents
    whole = contents.type
    if not isinstance(whole, RankedTensorType) or len(path) > whole.rank or None in path:
        return None
    rest = whole.shape[len(path) :]
    type_ = RankedTensorType(rest, whole.element) if rest else whole.element
    found = extract(contents, path, type_, poison=False)
    return found if isinstance(found, Constant) else None


@folds.pick("llvm.getelementptr", EVERY_VERSION)
def element_pointer(form: Form, operands: Sequence[Known]) -> Folded:
    base, unit = operands[0], _as_tensor(form.attributes.get("elem_type"))
    given = map(integer_of, operands[1:])
    written = form.integers("rawConstantIndices") or ()
    path = [next(given, None) if at == _DYNAMIC_INDEX else at for at in written]
    contents = base.contents if isinstance(base, Variable) else None
    if contents is None or isinstance(form.result_type, ShapedType):
        return None
    # The first index counts whole units: it stays at the one that there is, or picks a row.
    part, row = None, _part(contents, [0])
    if contents.type is unit and path[:1] == [0]:
        part = _part(contents, path[1:])
    elif row and row.type is unit:
        part = _part(contents, path)
    return View(part) if part else None


@folds.pick("llvm.load", EVERY_VERSION)
def load(form: Form, operands: Sequence[Known]) -> Folded:
    is_ordered = form.keyword("ordering") not in (None, "not_atomic")
    contents = operands[0].contents if isinstance(operands[0], Variable) else None
    if contents is None or is_ordered or "volatile_" in form.attributes:
        return None
    rank = contents.type.rank if isinstance(contents.type, RankedTensorType) else 0
    return _part(contents, [0] * rank)
