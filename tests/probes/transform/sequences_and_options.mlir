module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield // error: return-mismatch
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly, transform.consumed}) { // error: transform-sequence
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op) // error: transform-sequence
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly})
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r = transform.structured.generalize %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op) {
    %r = transform.structured.generalize %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r:2 = transform.structured.tile_using_for %a tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r:2 = transform.structured.tile_using_forall %a tile_sizes [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r = transform.structured.split %a after 2 {dimension = 0} : !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r = transform.structured.pack %a packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r:3 = transform.structured.pad %a : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) { // error: transform-sequence
    %r = transform.structured.pack_greedily %a matmul_packed_sizes = [2, 2, 2] matmul_inner_dims_order = [0, 1, 2] : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) {
    %r:2 = transform.split_handle %a : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.include @m failures(propagate) (%a) : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.include @m failures(propagate) (%a) : (!transform.any_op) -> !transform.param<i64> // error: call-mismatch
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    transform.include @t failures(propagate) (%a) : (!transform.any_op) -> () // error: transform-sequence
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    transform.include @p failures(propagate) (%a) : (!transform.any_op) -> () // error: call-mismatch
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    transform.include @z failures(propagate) (%a) : (!transform.any_op) -> () // error: undefined-symbol
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.collect_matching @m in %a : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    transform.collect_matching @m in %a : (!transform.any_op) -> () // error: call-mismatch
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.foreach_match in %a @m -> @u : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.foreach_match in %a @m -> @p : (!transform.any_op) -> !transform.any_op // error: call-mismatch
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.foreach_match in %a @m -> @z : (!transform.any_op) -> !transform.any_op // error: undefined-symbol
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) { // compiler
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.foreach_match in %a @m -> @t : (!transform.any_op) -> !transform.any_op // error: transform-sequence
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(%a: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.yield %a : !transform.any_op
  }
  transform.named_sequence @t(%a: !transform.any_op) {
    transform.yield
  }
  transform.named_sequence @u(%a: !transform.any_op {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @p(%a: !transform.param<i64> {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @s(%a: !transform.any_op {transform.consumed}) {
    %r = transform.foreach_match in %a @m -> @m : (!transform.any_op) -> !transform.any_op // error: call-mismatch
    transform.yield
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  transform.sequence %a : !transform.any_op failures(propagate) {
  ^bb0(%b: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) {
^bb0(%a: !transform.any_op):
  transform.sequence failures(propagate) { // error: region-arguments
  ^bb0(%b: !transform.any_op):
  }
}

// -----

transform.sequence failures(propagate) { // error: region-arguments
}

// -----

transform.sequence failures(propagate) { // compiler
^bb0(%a: !transform.any_op):
  %b = arith.constant 0 : i32 // error: wrong-parent
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.sequence %h : !transform.any_op -> !transform.any_op failures(propagate) { // error: yield-mismatch
  ^bb0(%a: !transform.any_op):
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.sequence %h, %h : (!transform.any_op, !transform.any_op) failures(propagate) { // error: region-arguments
  ^bb0(%a: !transform.op<"a.b">, %b: !transform.any_op):
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.foreach %h : !transform.any_op -> !transform.any_op {
  ^bb0(%a: !transform.any_op):
    transform.yield %a : !transform.any_op
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.foreach %h : !transform.any_op { // error: region-arguments
  ^bb0(%a: !transform.op<"a.b">):
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.foreach %h : !transform.any_op { // error: region-arguments
  ^bb0(%a: !transform.param<i64>):
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.foreach %h : !transform.any_op -> !transform.op<"a.b"> { // compiler
  ^bb0(%a: !transform.any_op):
    transform.yield %a : !transform.any_op // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.alternatives %h : !transform.any_op -> !transform.op<"a.b"> { // compiler
  ^bb0(%a: !transform.any_op):
    transform.yield %a : !transform.any_op // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.apply_patterns to %h {
    transform.apply_patterns.canonicalization
  } : !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.apply_patterns to %h { // compiler
    transform.print // error: wrong-parent
  } : !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.match.structured.rank %h : (!transform.any_op) -> !transform.param<i64> // error: wrong-parent
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.match.structured %h : !transform.any_op {
  ^bb0(%a: !transform.any_op):
    transform.match.structured.dim %a[except(0, -1)] {parallel} : !transform.any_op
    %r = transform.match.structured.input %a[0] : (!transform.any_op) -> !transform.any_value
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.match.structured %h : !transform.any_op {
  ^bb0(%a: !transform.any_op):
    transform.match.structured.dim %h[all] : !transform.any_op // error: transform-options
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.match.structured %h : !transform.any_op {
  ^bb0(%a: !transform.any_op):
    transform.match.structured.dim %a[all] {parallel, reduction} : !transform.any_op // error: transform-options
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.match.structured %h : !transform.any_op {
  ^bb0(%a: !transform.any_op):
    %r = transform.match.structured.init %a[0, 1] : (!transform.any_op) -> !transform.any_value // error: transform-options
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.match.structured %h : !transform.any_op {
  ^bb0(%a: !transform.any_op):
    %r = transform.match.structured.result %a[0] : (!transform.any_op) -> !transform.any_op // error: transform-options
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.match.structured %h : (!transform.any_op) -> !transform.param<i64> {
  ^bb0(%a: !transform.any_op):
    transform.match.structured.yield %a : !transform.any_op
  }
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.get_operand %h[1, 1] : (!transform.any_op) -> !transform.any_value // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.get_operand %h[1, 0, 1] : (!transform.any_op) -> !transform.any_value
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.split_handle %h : (!transform.any_op) -> !transform.any_value // error: type-relation
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.split_handle %h {overflow_result = 1} : (!transform.any_op) -> !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.num_associations %h : (!transform.any_op) -> !transform.param<i32> // error: type-constraint
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.num_associations %h : (!transform.any_op) -> !transform.param<i64>
  return
}

// -----

func.func @f(%p: !transform.any_param, %h: !transform.any_op) {
  %r = transform.apply_registered_pass "cse" with options = {"a" = [1, %p], b = true} to %h : (!transform.any_op, !transform.any_param) -> !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.structured.interchange %h iterator_interchange = [0, 2] : (!transform.any_op) -> !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.multitile_sizes %h {dimension = 0, target_size = 2} : (!transform.any_op) -> !transform.param<i64>
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.structured.split %h after %h {dimension = 0} : !transform.any_op, !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:2 = transform.structured.tile_using_forall %h : (!transform.any_op) -> (!transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:2 = transform.structured.fuse %h tile_sizes [2, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.fuse %h tile_sizes [2, 2] interchange [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.fuse %h tile_sizes [2, 2] interchange [1, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.pad %h {nofold_flags = [2]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.pad %h {transpose_paddings = [[1, 1]]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:3 = transform.structured.pad %h {copy_back_op = "memref.copy"} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op) // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:2 = transform.structured.bufferize_to_allocation %h {alloc_op = "malloc"} : !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.bufferization.one_shot_bufferize %h {print_conflicts = true} : (!transform.any_op) -> !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.gpu.map_forall_to_blocks %h grid_dims = [1] : (!transform.any_op) -> !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.affine.simplify_bounded_affine_ops %h with [%h : !transform.any_op] within [0, 0] and [4] : !transform.any_op // error: transform-options
  return
}

// -----

func.func @f() {
  %r = transform.tune.knob<"k"> = 3 from options = [1, 2] -> !transform.any_param // error: transform-options
  return
}

// -----

func.func @f() {
  %r = transform.tune.knob<"k"> = 2 from options = [1, 2] -> !transform.any_param
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.structured.replace %h {
    "my.op"() : () -> ()
  } : (!transform.any_op) -> !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = transform.structured.replace %h { // error: transform-options
    "my.op"() : () -> ()
    "my.op"() : () -> ()
  } : (!transform.any_op) -> !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.structured.vectorize %h vector_sizes [[4], 2] : !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  transform.structured.vectorize %h : !transform.any_op
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  "transform.structured.vectorize"(%h) <{static_vector_sizes = array<i64: 4>}> : (!transform.any_op) -> () // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r = "transform.structured.split"(%h, %h) <{dimension = 0, static_chunk_sizes = 3}> : (!transform.any_op, !transform.any_op) -> !transform.any_op // error: transform-options
  return
}

// -----

func.func @f(%h: !transform.any_op) {
  %r:2 = "transform.structured.continuous_tile_sizes"(%h) <{dimension = 0, target_size = 3}> : (!transform.any_op) -> (!transform.any_op, !transform.param<i64>) // error: type-relation
  return
}

// -----

func.func @f(%p: PARAM) { // error: syntax
  transform.smt.constrain_params(%p) : (!transform.param<i64>) -> () {
  ^bb0(%a: !smt.int):
  }
  return
}

// -----

func.func @f(%p: PARAM) { // error: syntax
  transform.smt.constrain_params(%p) : (!transform.param<i64>) -> () { // error: region-arguments
  ^bb0(%a: !smt.int, %b: !smt.int):
  }
  return
}
