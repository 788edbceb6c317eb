"""What the llvm dialect's ops do to ranges."""

from mlir_lsp.analysis.ranges import kernels
from mlir_lsp.analysis.ranges.table import Ranges

ranges = Ranges()

ranges.comparison("llvm.icmp", "predicate")
ranges.two_ways("llvm.cond_br")
ranges.many_ways("llvm.switch")
ranges.may_stop("llvm.intr.trap llvm.intr.debugtrap llvm.intr.ubsantrap llvm.inline_asm")
ranges.each(
    "llvm.",
    {
        "add": kernels.add,
        "sub": kernels.subtract,
        "mul": kernels.multiply,
        "sdiv": kernels.divide_signed,
        "udiv": kernels.divide_unsigned,
        "srem": kernels.remainder_signed,
        "urem": kernels.remainder_unsigned,
        "and": kernels.bitwise_and,
        "or": kernels.bitwise_or,
        "xor": kernels.bitwise_xor,
        "shl": kernels.shift_left,
        "ashr": kernels.shift_right_signed,
        "lshr": kernels.shift_right_unsigned,
        "intr.smax": kernels.max_signed,
        "intr.umax": kernels.max_unsigned,
        "intr.smin": kernels.min_signed,
        "intr.umin": kernels.min_unsigned,
        "intr.abs": kernels.absolute,
        "intr.ctlz": kernels.count_bits,
        "intr.cttz": kernels.count_bits,
        "intr.ctpop": kernels.count_bits,
        "sext": kernels.extend_signed,
        "zext": kernels.extend_unsigned,
        "trunc": kernels.truncate,
        "select": kernels.select,
    },
)
