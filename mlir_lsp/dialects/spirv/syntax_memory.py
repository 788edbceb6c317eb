"""Variables, loads, stores and copies."""

from mlir_lsp.catalog.versions import until
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.keywords import enum_attribute, enum_named, quoted_enum
from mlir_lsp.dialects.spirv.syntax_structure import colon_type_named, variable_decorations
from mlir_lsp.ir.types import I32, VectorType
from mlir_lsp.syntax.declarative.enums import read_enum
from mlir_lsp.syntax.parser.hooks import Syntax
from mlir_lsp.syntax.parser.op_parser import OpParser

syntax = Syntax()


def _storage_class(p: OpParser) -> str:
    if not p.at('"'):
        p.expected('the storage class in quotes, such as "Function"')
    enum = enum_named(p, "storage_class")
    return enum.keyword(read_enum(p, enum)) or ""


def _memory_access(p: OpParser, prefix: str = "") -> None:
    """An optional `["Volatile"]` or `["Aligned", 4]`."""
    if not p.accept("["):
        return
    quoted_enum(p, f"{prefix}memory_access", "memory_access")
    if "Aligned" in (p.form.keywords(f"{prefix}memory_access") or ()):
        p.expect(",")
        p.named_attribute(f"{prefix}alignment", I32)
    p.expect("]")


@syntax.op("spirv.Variable")
def variable(p: OpParser) -> None:
    initializer = []
    if p.accept_word("init"):
        p.expect("(")
        initializer.append(p.operand())
        p.expect(")")
    variable_decorations(p)
    pointer = colon_type_named(p, types.POINTER)
    p.add_operands("initializer", initializer, pointer.get("pointee"))
    p.add_results(pointer)
    storage = enum_named(p, "storage_class").cases[pointer.get("storage_class")]
    p.set_attribute("storage_class", enum_attribute(p, "storage_class", storage))


@syntax.op("spirv.Load")
def load(p: OpParser) -> None:
    storage, pointer = _storage_class(p), p.operand()
    _memory_access(p)
    p.attr_dict()
    value = p.colon_type()
    p.add_operands("ptr", pointer, types.pointer_to(value, storage))
    p.add_results(value)


@syntax.op("spirv.INTEL.SubgroupBlockRead", llvm=until(19))
def block_read(p: OpParser) -> None:
    storage, pointer = _storage_class(p), p.operand()
    type_ = p.colon_type()
    pointee = type_.element if isinstance(type_, VectorType) else type_
    p.add_operands("ptr", pointer, types.pointer_to(pointee, storage))
    p.add_results(type_)


@syntax.op("spirv.Store spirv.INTEL.SubgroupBlockWrite")
def store(p: OpParser) -> None:
    storage, pointer = _storage_class(p), p.operand()
    p.expect(",")
    value = p.operand()
    is_store = p.form.name == "spirv.Store"
    if is_store:
        _memory_access(p)
    type_ = p.colon_type()
    pointee = type_.element if isinstance(type_, VectorType) and not is_store else type_
    p.add_operands("ptr", pointer, types.pointer_to(pointee, storage))
    p.add_operands("value", value, type_)


@syntax.op("spirv.CopyMemory")
def copy_memory(p: OpParser) -> None:
    target_storage, target = _storage_class(p), p.operand()
    p.expect(",")
    source_storage, source = _storage_class(p), p.operand()
    _memory_access(p)
    if p.accept(","):
        _memory_access(p, "source_")
    pointee = p.colon_type()
    p.attr_dict()
    p.add_operands("target", target, types.pointer_to(pointee, target_storage))
    p.add_operands("source", source, types.pointer_to(pointee, source_storage))
