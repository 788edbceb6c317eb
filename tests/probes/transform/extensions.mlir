transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %p = transform.param.constant 1 -> !transform.any_param
  %r = "transform.apply_registered_pass"(%root, %p) <{pass_name = "cse", options = {a = #transform.param_operand<index = 0>}}> : (!transform.any_op, !transform.any_param) -> !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %p = transform.param.constant 1 -> !transform.any_param
  %r = "transform.apply_registered_pass"(%root, %p) <{pass_name = "cse", options = {a = 1}}> : (!transform.any_op, !transform.any_param) -> !transform.any_op // error: transform-options
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %p = transform.param.constant 1 -> !transform.any_param
  %r = "transform.apply_registered_pass"(%root, %p) <{pass_name = "cse", options = {a = #transform.param_operand<index = 1>}}> : (!transform.any_op, !transform.any_param) -> !transform.any_op // error: transform-options
}
// -----
%c = arith.constant 0 : i32
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_conversion_patterns to %root {
    transform.apply_conversion_patterns.dialect_to_llvm "arith"
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !transform.any_op
}
// -----
%c = arith.constant 0 : i32
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_conversion_patterns to %root {
    transform.apply_conversion_patterns.dialect_to_llvm "transform" // error: transform-options
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = transform.irdl.collect_matching in %root : (!transform.any_op) -> !transform.any_op {
  ^bb0(%a: !transform.any_op):
    irdl.dialect @d {
      irdl.operation @o {
      }
    }
  }
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = transform.irdl.collect_matching in %root : (!transform.any_op) -> !transform.any_op { // error: transform-sequence
  ^bb0(%a: !transform.any_op):
    irdl.dialect @d {
      irdl.type @o {
      }
    }
  }
}
// -----
!t = !transform.param<i64>
// -----
!t = !transform.param<index> // error: invalid-type
// -----
!t = !transform.param<i65> // error: invalid-type
// -----
module attributes {transform.with_named_sequence} {
  "transform.named_sequence"() <{function_type = () -> (), sym_name = "s"}> ({
    "transform.yield"() : () -> ()
  }) : () -> ()
}
// -----
module attributes {transform.with_named_sequence} {
  "transform.named_sequence"() <{function_type = () -> (), sym_name = "s"}> ({ // error: missing-terminator
    "toy.end"() : () -> ()
  }) : () -> ()
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = "transform.structured.pack_greedily"(%root) <{matmul_inner_dims_order = array<i64: 1, 2, 0>, static_matmul_packed_sizes = array<i64: 1, 1, 1>}> : (!transform.any_op) -> !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = "transform.structured.pack_greedily"(%root) <{matmul_inner_dims_order = array<i64: 1, 2, 0>}> : (!transform.any_op) -> !transform.any_op // error: transform-options
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_conversion_patterns to %root { // error: transform-options
    transform.apply_conversion_patterns.func.func_to_llvm
  } with type_converter {
  } : !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_conversion_patterns to %root { // error: transform-options
    transform.apply_conversion_patterns.func.func_to_llvm
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  transform.apply_conversion_patterns to %root {
    transform.apply_conversion_patterns.func.func_to_llvm
  } : !transform.any_op
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = transform.merge_handles : !transform.any_op // error: wrong-count
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = transform.structured.pack_greedily %root : (!transform.any_op) -> !transform.any_op // error: transform-options
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r:2 = "transform.structured.tile_using_for"(%root) <{static_sizes = array<i64: 5>, scalable_sizes = array<i1: true>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r:2 = "transform.structured.tile_using_for"(%root) <{static_sizes = array<i64: 5>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op) // error: transform-options
}
// -----
transform.sequence failures(propagate) {
^bb0(%root: !transform.any_op):
  %r = "transform.structured.pack_greedily"(%root) <{static_matmul_packed_sizes = array<i64: 1, 1, 1>}> : (!transform.any_op) -> !transform.any_op // error: transform-options
}
