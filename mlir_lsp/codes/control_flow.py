"""The codes of the group `control-flow`."""

from mlir_lsp.codes.model import Group

GROUP = Group("control-flow", "Calls, branches, loops and regions, and the values that they pass")

RETURN_MISMATCH = GROUP.error(
    "return-mismatch",
    """A function returns other values than its signature declares.

    Wrong:
        func.func @f(%x: i32) -> i64 {
          return %x : i32
        }
    Right:
        func.func @f(%x: i32) -> i64 {
          %wide = arith.extsi %x : i32 to i64
          return %wide : i64
        }
    """,
)

CALL_MISMATCH = GROUP.error(
    "call-mismatch",
    """A call's arguments or results differ from the signature of its callee.

    Wrong:
        func.func private @g(f32)
        func.func @f(%x: f64) {
          call @g(%x) : (f64) -> ()
          return
        }
    Right:
        func.func private @g(f32)
        func.func @f(%x: f32) {
          call @g(%x) : (f32) -> ()
          return
        }
    """,
)

UNVERIFIED_MISMATCH = GROUP.warning(
    "unverified-mismatch",
    """An imported dialect's call or return differs from its function's signature.

    It is no error, because the op's definition has no verifier, so its compiler accepts it.
    """,
)

BRANCH_MISMATCH = GROUP.error(
    "branch-mismatch",
    """A branch passes other values than its destination takes, or its weights do not fit.

    Wrong:
        func.func @f(%x: i32) {
          cf.br ^next(%x : i32)
        ^next(%y: i64):
          return
        }
    Right:
        func.func @f(%x: i32) {
          cf.br ^next(%x : i32)
        ^next(%y: i32):
          return
        }
    """,
)

SWITCH_CASES = GROUP.error(
    "switch-cases",
    """A switch's case values are repeated, or do not match its destinations.

    Wrong:
        func.func @f(%i: index) {
          scf.index_switch %i
          case 1 { scf.yield }
          case 1 { scf.yield }
          default { scf.yield }
          return
        }
    Right:
        func.func @f(%i: index) {
          scf.index_switch %i
          case 1 { scf.yield }
          case 2 { scf.yield }
          default { scf.yield }
          return
        }
    """,
)

YIELD_MISMATCH = GROUP.error(
    "yield-mismatch",
    """A region yields other values than the op around it needs.

    Wrong:
        func.func @f(%x: f32) {
          %r = scf.execute_region -> f64 {
            scf.yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%x: f32) {
          %r = scf.execute_region -> f32 {
            scf.yield %x : f32
          }
          return
        }
    """,
)

CARRIED_MISMATCH = GROUP.error(
    "carried-mismatch",
    """A loop's initial values differ from its results.

    Wrong:
        func.func @f(%n: index, %x: f32) {
          %r = "scf.for"(%n, %n, %n, %x) ({
          ^bb0(%i: index, %sum: f32):
            scf.yield %sum : f32
          }) : (index, index, index, f32) -> f64
          return
        }
    Right:
        func.func @f(%n: index, %x: f32) {
          %r = scf.for %i = %n to %n step %n iter_args(%sum = %x) -> f32 {
            scf.yield %sum : f32
          }
          return
        }
    """,
)

REGION_ARGUMENTS = GROUP.error(
    "region-arguments",
    """A region's arguments differ from the values that its op passes in.

    Wrong:
        func.func @f() {
          scf.execute_region {
          ^bb0(%x: i32):
            scf.yield
          }
          return
        }
    Right:
        func.func @f() {
          scf.execute_region {
            scf.yield
          }
          return
        }
    """,
)

IMPURE_REGION = GROUP.error(
    "impure-region",
    """The body of an atomic update, which may run many times, holds an op with side effects.

    Wrong:
        func.func @f(%m: memref<f32>) {
          %old = memref.generic_atomic_rmw %m[] : memref<f32> {
          ^bb0(%x: f32):
            memref.store %x, %m[] : memref<f32>
            memref.atomic_yield %x : f32
          }
          return
        }
    Right:
        func.func @f(%m: memref<f32>) {
          %old = memref.generic_atomic_rmw %m[] : memref<f32> {
          ^bb0(%x: f32):
            memref.atomic_yield %x : f32
          }
          return
        }
    """,
)

LOOP_BOUNDS = GROUP.error(
    "loop-bounds",
    """A loop's bounds and steps do not match its induction variables, or a step is not positive.

    Wrong:
        func.func @f() {
          scf.forall (%i, %j) in (4) {}
          return
        }
    Right:
        func.func @f() {
          scf.forall (%i, %j) in (4, 8) {}
          return
        }
    """,
)

LOOP_REDUCTION = GROUP.error(
    "loop-reduction",
    """A parallel loop's reductions do not match its results.

    Wrong:
        func.func @f(%x: i32) {
          %r = affine.parallel (%i) = (0) to (4) reduce ("addf") -> i32 {
            affine.yield %x : i32
          }
          return
        }
    Right:
        func.func @f(%x: i32) {
          %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> i32 {
            affine.yield %x : i32
          }
          return
        }
    """,
)

PARALLEL_UPDATE = GROUP.error(
    "parallel-update",
    """`scf.forall.in_parallel` holds something else than updates of the loop's shared outputs.

    Wrong:
        func.func @f(%t: tensor<4xf32>) {
          %r = scf.forall (%i) in (1) shared_outs(%out = %t) -> tensor<4xf32> {
            scf.forall.in_parallel {
              tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
            }
          }
          return
        }
    Right:
        func.func @f(%t: tensor<4xf32>) {
          %r = scf.forall (%i) in (1) shared_outs(%o = %t) -> tensor<4xf32> {
            scf.forall.in_parallel {
              tensor.parallel_insert_slice %t into %o[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
            }
          }
          return
        }
    """,
)
