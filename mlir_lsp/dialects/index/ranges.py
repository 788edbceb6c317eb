"""What the index dialect's ops do to ranges."""

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.table import Ranges

ranges = Ranges()

ranges.comparison("index.cmp", "pred")
ranges.each(
    "index.",
    {
        "add": kernels.add,
        "sub": kernels.subtract,
        "mul": kernels.multiply,
        "divs": kernels.divide_signed,
        "divu": kernels.divide_unsigned,
        "ceildivs": kernels.ceil_divide_signed,
        "ceildivu": kernels.ceil_divide_unsigned,
        "floordivs": kernels.floor_divide_signed,
        "rems": kernels.remainder_signed,
        "remu": kernels.remainder_unsigned,
        "maxs": kernels.max_signed,
        "maxu": kernels.max_unsigned,
        "mins": kernels.min_signed,
        "minu": kernels.min_unsigned,
        "shl": kernels.shift_left,
        "shrs": kernels.shift_right_signed,
        "shru": kernels.shift_right_unsigned,
        "and": kernels.bitwise_and,
        "or": kernels.bitwise_or,
        "xor": kernels.bitwise_xor,
        "casts": kernels.extend_signed,
        "castu": kernels.extend_unsigned,
    },
)
