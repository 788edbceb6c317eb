"""The codes of the group `hardware`."""

from mlir_lsp.codes.model import Group

GROUP = Group("hardware", "What a GPU or a matrix unit cannot do")

HARDWARE_LIMIT = GROUP.error(
    "hardware-limit",
    """An op stands for an instruction that does not exist for these types or attributes.

    Wrong:
        %tile = amx.tile_zero : !amx.tile<32x16xf32>
    Right:
        %tile = amx.tile_zero : !amx.tile<16x16xf32>
    """,
)

MEMORY_SPACE = GROUP.error(
    "memory-space",
    """A memref or pointer is in another memory space than the op can reach.

    Wrong:
        func.func @f(%m: memref<8xf32, 3>, %i: i32) {
          %x = amdgpu.raw_buffer_load %m[%i] : memref<8xf32, 3>, i32 -> f32
          return
        }
    Right:
        func.func @f(%m: memref<8xf32>, %i: i32) {
          %x = amdgpu.raw_buffer_load %m[%i] : memref<8xf32>, i32 -> f32
          return
        }
    """,
)
