"""Uses of memrefs that verify, but have no defined result."""

from mlir_lsp.catalog.versions import EVERY_VERSION
from mlir_lsp.codes.undefined_behaviour import (
    DIMENSION_PAST_RANK,
    DOUBLE_FREE,
    SLICE_OUT_OF_BOUNDS,
    STACK_BUFFER_RETURNED,
    SUBSCRIPT_OUT_OF_BOUNDS,
)
from mlir_lsp.dialects.shared import bounds, buffers, lifetimes
from mlir_lsp.dialects.shared.buffers import mark
from mlir_lsp.verify.rules import Rules

rules = Rules()

_ACCESSES = "memref.load memref.store memref.atomic_rmw memref.generic_atomic_rmw"
_FREES = "memref.dealloc memref.realloc"
_VIEWS = """cast subview view reinterpret_cast collapse_shape expand_shape reshape transpose
    memory_space_cast assume_alignment extract_strided_metadata"""

mark(rules, buffers.VIEW, [f"memref.{name}" for name in _VIEWS.split()])
mark(rules, buffers.BLANK, "memref.alloc memref.alloca")
mark(rules, buffers.ON_STACK, "memref.alloca")
mark(rules, buffers.FREES, _FREES)
mark(rules, buffers.TOUCHES, f"{_ACCESSES} memref.copy memref.dma_start memref.dma_wait")

rules.contextual(SUBSCRIPT_OUT_OF_BOUNDS, _ACCESSES, llvm=EVERY_VERSION)(bounds.check_indices)
rules.contextual(SLICE_OUT_OF_BOUNDS, "memref.subview", bounds.has_dynamic_slice)(
    bounds.check_slice_bounds
)
rules.contextual(DIMENSION_PAST_RANK, "memref.dim")(bounds.check_dimension_number)
rules.contextual(DOUBLE_FREE, _FREES, llvm=EVERY_VERSION)(lifetimes.check_free)
rules.contextual(STACK_BUFFER_RETURNED, "memref.alloca_scope.return", lifetimes.hands_out_memory)(
    lifetimes.check_stack_escape
)
