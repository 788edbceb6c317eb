"""The codes of the rules of StableHLO and CHLO."""

from mlir_lsp.codes.model import Group

GROUP = Group("stablehlo", "The rules that only the stablehlo and chlo dialects have")

STABLEHLO_COLLECTIVE = GROUP.error(
    "stablehlo-collective",
    """The processes or the channel of an op that communicates are not well formed.

    Wrong:
        func.func @f(%a: tensor<2xf32>) {
          %r = "stablehlo.all_gather"(%a)
              <{all_gather_dim = 0, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>}>
              : (tensor<2xf32>) -> tensor<4xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2xf32>) {
          %r = "stablehlo.all_gather"(%a)
              <{all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}>
              : (tensor<2xf32>) -> tensor<4xf32>
          return
        }
    """,
)

STABLEHLO_DIMENSION = GROUP.error(
    "stablehlo-dimension",
    """Dimension numbers, sizes or limits do not fit the tensor that they are about.

    Wrong:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = stablehlo.transpose %a, dims = [1, 2] : (tensor<2x3xf32>) -> tensor<3x2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
          return
        }
    """,
)

STABLEHLO_QUANTIZATION = GROUP.error(
    "stablehlo-quantization",
    """The quantized types of an op do not fit their tensors, or each other.

    Wrong:
        func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
          %r = stablehlo.uniform_dequantize %a
              : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf16>
          return
        }
    Right:
        func.func @f(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
          %r = stablehlo.uniform_dequantize %a
              : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf32>
          return
        }
    """,
)

STABLEHLO_SHAPE = GROUP.error(
    "stablehlo-shape",
    """The shapes of an op's operands do not go together, or do not give the result that is written.

    A `?` matches any size within its bound.

    Wrong:
        func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
          %r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
              : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<5x2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x5xf32>) {
          %r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
              : (tensor<2x3xf32>, tensor<3x5xf32>) -> tensor<2x5xf32>
          return
        }
    """,
)

STABLEHLO_UNVERIFIED = GROUP.warning(
    "stablehlo-unverified",
    """An op breaks StableHLO's specification in a way that its verifier lets through.

    The mistake shows later, when the op is lowered or its shapes are refined.

    Wrong:
        func.func @f(%a: tensor<2xf32>, %b: tensor<3xf32>) {
          %r = chlo.broadcast_add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<1xf32>, %b: tensor<3xf32>) {
          %r = chlo.broadcast_add %a, %b : (tensor<1xf32>, tensor<3xf32>) -> tensor<3xf32>
          return
        }
    """,
)
