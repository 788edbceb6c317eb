"""NVVM's warp-level ops, barriers and copies."""

from collections.abc import Iterator

from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.base import Type
from mlir_lsp.ir.types import F32, I1, I32, bit_width
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import parameter, result_of
from mlir_lsp.verify.wording import attribute_must, must, needs

rules = Rules()


@rules.local(NVVM_INTRINSIC, on="nvvm.vote.sync")
def vote(form: Form) -> Iterator[Finding]:
    return has_type(result_of(form), I32 if form.keyword("kind") == "ballot" else I1)


def _check_flagged(form: Form, value: Type, has_flag: bool) -> Iterator[Finding]:
    pair = as_kind(form.result_type, types.STRUCT)
    widths = [bit_width(member) for member in pair.get("body") or ()] if pair else []
    if not has_flag:
        yield from has_type(result_of(form), value)
    elif form.result_type.understood and value.understood and widths != [bit_width(value), 1]:
        yield must(result_of(form), f"be '!llvm.struct<({value}, i1)>'")


@rules.local(NVVM_INTRINSIC, on="nvvm.shfl.sync")
def shuffle(form: Form) -> Iterator[Finding]:
    has_flag = "return_value_and_is_valid" in form.attributes
    return _check_flagged(form, form.operand("val").type, has_flag)


@rules.local(NVVM_INTRINSIC, on="nvvm.match.sync")
def match(form: Form) -> Iterator[Finding]:
    return _check_flagged(form, I32, form.keyword("kind") == "all")


@rules.local(NVVM_INTRINSIC, on="nvvm.redux.sync")
def reduction(form: Form) -> Iterator[Finding]:
    is_float = form.keyword("kind") in ("fmin", "fmax")
    yield from has_type(result_of(form), F32 if is_float else I32)
    for name in ("abs", "nan"):
        if form.integer(name) and not is_float:
            yield Finding(form.attribute_span(name), f"'{name}' is for 'fmin' and 'fmax' alone")


@rules.local(NVVM_INTRINSIC, on="nvvm.barrier")
def barrier(form: Form) -> Iterator[Finding]:
    reduces = "reductionOp" in form.attributes
    if form.group("numberOfThreads") and not form.group("barrierId"):
        yield Finding(form.operand("numberOfThreads").span, "'number_of_threads' needs an 'id'")
    elif reduces and form.group("barrierId"):
        yield Finding(form.operand("barrierId").span, "a barrier that reduces takes no 'id'")
    elif reduces != bool(form.group("reductionPredicate")):
        yield Finding(form.name_span, "a barrier that reduces needs an operation and a predicate")


@rules.local(NVVM_INTRINSIC, on="nvvm.setmaxregister")
def register_count(form: Form) -> Iterator[Finding]:
    if (count := form.integer("regCount")) not in range(24, 257, 8):
        message = f"a register count is a multiple of 8 from 24 to 256, not {count}"
        yield Finding(form.attribute_span("regCount"), message)


@rules.local(NVVM_INTRINSIC, on="nvvm.cp.async.shared.global")
def async_copy(form: Form) -> Iterator[Finding]:
    cache, size = form.keyword("modifier"), form.integer("size")
    if cache not in (None, "ca", "cg"):
        yield Finding(form.attribute_span("modifier"), f"the cache is 'ca' or 'cg', not '{cache}'")
    elif size not in ((16,) if cache == "cg" else (4, 8, 16)):
        message = f"'{form.name}' copies 16 bytes, or with 'ca' also 4 or 8, not {size}"
        yield Finding(form.attribute_span("size"), message)


@rules.local(NVVM_INTRINSIC, on="nvvm.st.bulk")
def bulk_store(form: Form) -> Iterator[Finding]:
    if form.integer("initVal"):
        yield Finding(form.attribute_span("initVal"), f"'{form.name}' can only store 0")


@rules.local(NVVM_INTRINSIC, on="nvvm.prmt")
def permute(form: Form) -> Iterator[Finding]:
    mode = form.keyword("mode")
    takes_high = mode in ("default", "f4e", "b4e")
    if mode and takes_high != bool(form.group("hi")):
        yield Finding(
            form.attribute_span("mode"), f"the mode '{mode}' takes {2 + takes_high} operands"
        )


@rules.local(NVVM_INTRINSIC, on="nvvm.clusterlaunchcontrol.query.cancel")
def cancellation_query(form: Form) -> Iterator[Finding]:
    return has_type(result_of(form), I1 if form.keyword("query_type") == "is_canceled" else I32)


@rules.local(NVVM_INTRINSIC, on="nvvm.pmevent")
def performance_event(form: Form) -> Iterator[Finding]:
    if ("eventId" in form.attributes) == ("maskedEventId" in form.attributes):
        yield needs(form, "either an 'id' or a 'mask'")
    elif form.integer("eventId") not in (None, *range(16)):
        yield attribute_must(form, "eventId", "be from 0 to 15")


_AXIS_REGISTERS = "tid ntid ctaid nctaid clusterid nclusterid cluster.ctaid cluster.nctaid"
_PLAIN_REGISTERS = (
    "laneid warpsize warpid nwarpid smid nsmid gridid cluster.ctarank cluster.nctarank"
)
_REGISTERS = [
    *_PLAIN_REGISTERS.split(),
    *(f"{name}.{axis}" for name in _AXIS_REGISTERS.split() for axis in "xyz"),
]


@rules.local(NVVM_INTRINSIC, on=[f"nvvm.read.ptx.sreg.{name}" for name in _REGISTERS])
def register_range(form: Form) -> Iterator[Finding]:
    """Equal bounds stand for the empty range if they are 0, and for the full one if all ones."""
    lower, upper, width = (
        parameter(form.attributes.get("range"), name) for name in ("lower", "upper", "width")
    )
    if width and lower == upper and lower not in (0, -1, (1 << width) - 1):
        yield attribute_must(form, "range", "have two different bounds")
