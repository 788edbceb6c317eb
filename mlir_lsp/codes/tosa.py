"""The codes of the tosa dialect's own rules."""

from mlir_lsp.codes.model import Group

GROUP = Group("tosa", "The rules that only the tosa dialect has")

TOSA_ATTRIBUTE = GROUP.error(
    "tosa-attribute",
    """An attribute of a TOSA op, such as an axis, a stride or a bound, is out of range.

    Wrong:
        func.func @f(%a: tensor<2xf32>) {
          %r = tosa.reverse %a {axis = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2xf32>) {
          %r = tosa.reverse %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
          return
        }
    """,
)

TOSA_CONTROL_FLOW = GROUP.error(
    "tosa-control-flow",
    """The values that enter or leave a region of `tosa.cond_if` or `tosa.while_loop` do not fit.

    Wrong:
        func.func @f(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) {
          %r = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
            tosa.yield %a : tensor<2xf32>
          } else {
            tosa.yield %b : tensor<3xf32>
          }
          return
        }
    Right:
        func.func @f(%c: tensor<i1>, %a: tensor<2xf32>, %b: tensor<3xf32>) {
          %r = tosa.cond_if %c : tensor<i1> -> tensor<?xf32> {
            tosa.yield %a : tensor<2xf32>
          } else {
            tosa.yield %b : tensor<3xf32>
          }
          return
        }
    """,
)

TOSA_ELEMENT_TYPE = GROUP.error(
    "tosa-element-type",
    """The element types of a TOSA op's operands, results and attributes do not go together.

    Wrong:
        func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
          %r = tosa.select %c, %a, %a
              : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf16>
          return
        }
    Right:
        func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
          %r = tosa.select %c, %a, %a
              : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
          return
        }
    """,
)

TOSA_SHAPE = GROUP.error(
    "tosa-shape",
    """The shapes of a TOSA op's operands and results do not go together.

    Wrong:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2x3xf32>) {
          %r = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
          return
        }
    """,
)

TOSA_SHAPE_OPERAND = GROUP.error(
    "tosa-shape-operand",
    """A `!tosa.shape` operand does not come from one of TOSA's shape ops.

    Wrong:
        func.func @f(%a: tensor<2xf32>, %n: !tosa.shape<1>) {
          %r = tosa.tile %a, %n : (tensor<2xf32>, !tosa.shape<1>) -> tensor<4xf32>
          return
        }
    Right:
        func.func @f(%a: tensor<2xf32>) {
          %n = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
          %r = tosa.tile %a, %n : (tensor<2xf32>, !tosa.shape<1>) -> tensor<4xf32>
          return
        }
    """,
)

TOSA_VARIABLE = GROUP.error(
    "tosa-variable",
    """A read or write does not fit the `tosa.variable` that it names.

    Wrong:
        tosa.variable @state : tensor<2xf32>
        %v = tosa.variable_read @state : tensor<3xf32>
    Right:
        tosa.variable @state : tensor<2xf32>
        %v = tosa.variable_read @state : tensor<2xf32>
    """,
)

TOSA_ZERO_POINT = GROUP.error(
    "tosa-zero-point",
    """A constant zero point or shift is not zero, though its type allows nothing else.

    Only 8-bit integers have a free choice of zero point, and floats cannot be shifted.

    Wrong:
        func.func @f(%a: tensor<2xi32>) {
          %z = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
          %r = tosa.negate %a, %z, %z
              : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
          return
        }
    Right:
        func.func @f(%a: tensor<2xi8>) {
          %z = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
          %r = tosa.negate %a, %z, %z
              : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
          return
        }
    """,
)
