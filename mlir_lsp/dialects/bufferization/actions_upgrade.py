"""Conversions from before they spelt out both of their types."""

from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import (
    UNKNOWN_TYPE,
    BaseMemRefType,
    MemRefType,
    RankedTensorType,
    UnrankedTensorType,
)
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()


def _tensor_of(buffer: Type) -> Type:
    if isinstance(buffer, MemRefType):
        return RankedTensorType(buffer.shape, buffer.element)
    return UnrankedTensorType(needed(buffer, BaseMemRefType).element)


@actions.to(20, "bufferization.to_tensor")
def result_type(up: Upgrade) -> None:
    if up.results == [UNKNOWN_TYPE]:
        up.results = [_tensor_of(up.operand("memref").type)]


@actions.to(20, "bufferization.to_memref")
def operand_type(up: Upgrade) -> None:
    if (tensor := up.operand("tensor")).type is UNKNOWN_TYPE:
        up.operands["tensor"] = [tensor._replace(type=_tensor_of(up.results[0]))]
