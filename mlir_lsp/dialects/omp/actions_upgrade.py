"""OpenMP as LLVM 19 had it."""

from mlir_lsp.analysis.document import Document
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import ArrayAttr, TypeAttr
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import element_of
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import Rewrite
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.older import target_of
from mlir_lsp.rewrite.upgrading.upgrade import NoUpgrade, Upgrade, Use, needed
from mlir_lsp.syntax.tree.ops import Op, Value

actions = Migrations()

_RENAMED = """alignment_values:alignments allocators_vars:allocator_vars
cancellation_construct_type_val:cancel_directive chunk_size:dist_schedule_chunk_size
copyprivate_funcs:copyprivate_syms depend_type_val:doacross_depend_type
depend_vec_vars:doacross_depend_vars depends:depend_kinds final_expr:final grain_size:grainsize
has_device_addr:has_device_addr_vars hint_val:hint in_reduction_vars_byref:in_reduction_byref
in_reductions:in_reduction_syms inclusive:loop_inclusive is_device_ptr:is_device_ptr_vars
lowerBound:loop_lower_bounds map_operands:map_vars memory_order_val:memory_order
num_loops_val:doacross_num_loops num_threads_var:num_threads order_val:order ordered_val:ordered
privatizers:private_syms proc_bind_val:proc_bind_kind reduction_vars_byref:reduction_byref
reductions:reduction_syms schedule_chunk_var:schedule_chunk schedule_modifier:schedule_mod
schedule_val:schedule_kind simd:par_level_simd simd_modifier:schedule_simd step:loop_steps
task_reduction_vars_byref:task_reduction_byref task_reductions:task_reduction_syms
upperBound:loop_upper_bounds use_device_addr:use_device_addr_vars
use_device_ptr:use_device_ptr_vars"""


@actions.to(20, "omp")
def clause_names(up: Upgrade) -> None:
    own = {*up.operands, *up.definition.attributes}
    pairs = (entry.partition(":") for entry in _RENAMED.split())
    up.rename({old: new for old, _, new in pairs if old in own})


@actions.mender("omp.distribute omp.simd omp.taskloop omp.wsloop")
def no_terminator(document: Document, op: Op) -> Action | None:
    """A loop's wrapper once ended in a terminator."""
    items = [item for region in op.regions for item in region if item.form.is_op]
    if target_of(document) < 20 or len(items) != 2 or items[1].name != "omp.terminator":
        return None
    rewrite = Rewrite(document)
    rewrite.remove(items[1])
    return Action("Remove the wrapper's omp.terminator", rewrite.edits, safe=True)


def _held_type(variable: Use) -> Type:
    """A pointer does not tell, but the `llvm.alloca` that made it does."""
    if not as_kind(variable.type, "llvm.ptr"):
        return element_of(variable.type)
    maker = needed(variable.value, Value).op
    if maker.name != "llvm.alloca":
        raise NoUpgrade
    return needed(maker.form.attributes.get("elem_type"), TypeAttr).value


@actions.to(22, "omp.simd omp.wsloop")
def linear_types(up: Upgrade) -> None:
    if not up.operands["linear_vars"] or "linear_var_types" in up.attributes:
        return
    types = (TypeAttr(_held_type(each)) for each in up.operands["linear_vars"])
    up.set("linear_var_types", ArrayAttr(tuple(types)))
