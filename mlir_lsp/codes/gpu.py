"""The codes of the gpu dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("gpu", "The rules that only the gpu dialect has")

GPU_COLLECTIVE = GROUP.error(
    "gpu-collective",
    """A reduction, broadcast or rotation across threads has settings that do not fit.

    Wrong:
        func.func @f(%x: f32) {
          %r = gpu.subgroup_reduce xor %x : (f32) -> f32
          return
        }
    Right:
        func.func @f(%x: f32) {
          %r = gpu.subgroup_reduce add %x : (f32) -> f32
          return
        }
    """,
)

GPU_KERNEL = GROUP.error(
    "gpu-kernel",
    """A GPU kernel is declared or launched in a way that the gpu dialect does not allow.

    Wrong:
        gpu.module @kernels {
          gpu.func @k(%x: f32) -> f32 kernel {
            gpu.return %x : f32
          }
        }
    Right:
        gpu.module @kernels {
          gpu.func @k(%x: f32) kernel {
            gpu.return
          }
        }
    """,
)

GPU_MATRIX = GROUP.error(
    "gpu-matrix",
    """The operands of a subgroup's matrix op have the wrong roles, shapes or layout.

    Wrong:
        func.func @f(%a: !gpu.mma_matrix<16x16xf16, "AOp">, %m: memref<16x16xf16>, %i: index) {
          gpu.subgroup_mma_store_matrix %a, %m[%i, %i] {leadDimension = 16 : index}
            : !gpu.mma_matrix<16x16xf16, "AOp">, memref<16x16xf16>
          return
        }
    Right:
        func.func @f(%c: !gpu.mma_matrix<16x16xf16, "COp">, %m: memref<16x16xf16>, %i: index) {
          gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 16 : index}
            : !gpu.mma_matrix<16x16xf16, "COp">, memref<16x16xf16>
          return
        }
    """,
)

WARP_DISTRIBUTION = GROUP.error(
    "warp-distribution",
    """A value outside a warp's region is not one lane's share of the value inside.

    Wrong:
        func.func @f(%lane: index, %v: vector<64xf32>) {
          %r = gpu.warp_execute_on_lane_0(%lane)[32] -> vector<4xf32> {
            gpu.yield %v : vector<64xf32>
          }
          return
        }
    Right:
        func.func @f(%lane: index, %v: vector<64xf32>) {
          %r = gpu.warp_execute_on_lane_0(%lane)[32] -> vector<2xf32> {
            gpu.yield %v : vector<64xf32>
          }
          return
        }
    """,
)
