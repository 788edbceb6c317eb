"""The codes of the rules of Triton's `tt` and `ttg` dialects."""

from mlir_lsp.codes.model import Group

GROUP = Group("triton", "The rules that only Triton's tt and ttg dialects have")

TRITON_TENSOR_SIZE = GROUP.error(
    "triton-tensor-size",
    """The number of a tensor's elements is no power of two, or is above 1,048,576.

    Wrong:
        %row = tt.make_range {start = 0 : i32, end = 100 : i32} : tensor<100xi32>
    Right:
        %row = tt.make_range {start = 0 : i32, end = 128 : i32} : tensor<128xi32>
    """,
)

TRITON_LAYOUT = GROUP.error(
    "triton-layout",
    """A layout breaks its own rules, or does not fit its tensor or its op.

    Wrong:
        #rows = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 1]}>
    Right:
        #rows = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
    """,
)

TRITON_WARPS = GROUP.error(
    "triton-warps",
    """A layout or a partition does not fit the kernel's numbers of threads, warps and CTAs.

    Wrong:
        #row = #ttg.blocked<{sizePerThread=[1], threadsPerWarp=[32], warpsPerCTA=[2], order=[0]}>
        module attributes {"ttg.num-warps" = 4 : i32} {
          %r = tt.make_range {start = 0 : i32, end = 128 : i32} : tensor<128xi32, #row>
        }
    Right:
        #row = #ttg.blocked<{sizePerThread=[1], threadsPerWarp=[32], warpsPerCTA=[4], order=[0]}>
        module attributes {"ttg.num-warps" = 4 : i32} {
          %r = tt.make_range {start = 0 : i32, end = 128 : i32} : tensor<128xi32, #row>
        }
    """,
)

TRITON_DOT = GROUP.error(
    "triton-dot",
    """The matrices or scales of a product do not fit each other.

    Wrong:
        tt.func @f(%a: tensor<16x32xf16>, %c: tensor<16x16xf32>) {
          %d = tt.dot %a, %a, %c : tensor<16x32xf16> * tensor<16x32xf16> -> tensor<16x16xf32>
          tt.return
        }
    Right:
        tt.func @f(%a: tensor<16x32xf16>, %b: tensor<32x16xf16>, %c: tensor<16x16xf32>) {
          %d = tt.dot %a, %b, %c : tensor<16x32xf16> * tensor<32x16xf16> -> tensor<16x16xf32>
          tt.return
        }
    """,
)

TRITON_MEMORY = GROUP.error(
    "triton-memory",
    """A value does not fit the pointer, descriptor or buffer that it is moved through.

    Wrong:
        tt.func @f(%blocks: !tt.tensordesc<64xf16>, %i: i32) {
          %x = tt.descriptor_load %blocks[%i] : !tt.tensordesc<64xf16> -> tensor<64xf32>
          tt.return
        }
    Right:
        tt.func @f(%blocks: !tt.tensordesc<64xf16>, %i: i32) {
          %x = tt.descriptor_load %blocks[%i] : !tt.tensordesc<64xf16> -> tensor<64xf16>
          tt.return
        }
    """,
)
