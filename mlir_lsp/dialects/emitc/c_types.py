"""Looking into EmitC's types."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import INDEX, UNKNOWN_TYPE, DialectType, IntegerType


def is_a(type_: Type, *mnemonics: str) -> bool:
    dialect, _, mnemonic = getattr(type_, "name", "").partition(".")
    return dialect == "emitc" and mnemonic in mnemonics


def inner_type(type_: Type) -> Type:
    """What an lvalue, a pointer or an array holds."""
    params = type_.params if isinstance(type_, DialectType) else ()
    return next((value for _, value in params if isinstance(value, Type)), UNKNOWN_TYPE)


def may_be_integer(type_: Type) -> bool:
    return (
        isinstance(type_, IntegerType)
        or type_ is INDEX
        or is_a(type_, "opaque", "size_t", "ssize_t", "ptrdiff_t")
        or not type_.understood
    )
