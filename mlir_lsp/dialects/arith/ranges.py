"""What arith's ops do to ranges."""

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.table import Ranges

ranges = Ranges()

ranges.comparison("arith.cmpi", "predicate")
ranges.each(
    "arith.",
    {
        "addi": kernels.add,
        "subi": kernels.subtract,
        "muli": kernels.multiply,
        "divsi": kernels.divide_signed,
        "divui": kernels.divide_unsigned,
        "ceildivsi": kernels.ceil_divide_signed,
        "ceildivui": kernels.ceil_divide_unsigned,
        "floordivsi": kernels.floor_divide_signed,
        "remsi": kernels.remainder_signed,
        "remui": kernels.remainder_unsigned,
        "andi": kernels.bitwise_and,
        "ori": kernels.bitwise_or,
        "xori": kernels.bitwise_xor,
        "shli": kernels.shift_left,
        "shrsi": kernels.shift_right_signed,
        "shrui": kernels.shift_right_unsigned,
        "maxsi": kernels.max_signed,
        "maxui": kernels.max_unsigned,
        "minsi": kernels.min_signed,
        "minui": kernels.min_unsigned,
        "extsi": kernels.extend_signed,
        "extui": kernels.extend_unsigned,
        "trunci": kernels.truncate,
        "index_cast": kernels.extend_signed,
        "index_castui": kernels.extend_unsigned,
        "select": kernels.select,
    },
)
