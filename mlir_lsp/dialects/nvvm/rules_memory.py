"""Bulk copies, prefetches, fences and barriers in memory."""

from mlir_lsp.catalog.constraints.describe import listing
from mlir_lsp.catalog.versions import since
from mlir_lsp.codes.hardware import MEMORY_SPACE
from mlir_lsp.codes.nvvm import NVVM_INTRINSIC
from mlir_lsp.dialects.llvm import types
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import one_of, without
from mlir_lsp.verify.rules import Findings, Rules
from mlir_lsp.verify.values import named
from mlir_lsp.verify.wording import must, needs

rules = Rules()

_SHARED, _CLUSTER = 3, 7
_TENSOR = "nvvm.cp.async.bulk.tensor"
_LOAD = f"{_TENSOR}.shared.cluster.global"
_STORE = f"{_TENSOR}.global.shared.cta"
_RANKS = {"tile": range(1, 6), "tile_gather4": range(5, 6), "tile_scatter4": range(5, 6)}
_IM2COL_RANKS = range(3, 6)
_BARRIERS = """arrive arrive_drop arrive.expect_tx arrive_drop.expect_tx expect_tx complete_tx
test.wait try_wait"""
_PROXIES = {
    "nvvm.fence.proxy.acquire": "tensormap",
    "nvvm.fence.proxy.release": "tensormap",
    "nvvm.fence.proxy.sync_restrict": "async",
}
"""What each fence orders after the generic proxy."""


def _in_spaces(form: Form, name: str, *spaces: int) -> Findings:
    (pointer,) = named(form, name)
    if types.address_space(pointer.type) not in (None, *spaces):
        wanted = f"be in the address space {listing(map(str, spaces))} here"
        yield must(pointer, wanted)._replace(code=MEMORY_SPACE)


@rules.local(
    NVVM_INTRINSIC,
    on=[_LOAD, _STORE, f"{_TENSOR}.prefetch", f"{_TENSOR}.reduce"],
    stepwise=True,
    llvm=since(22),
)
def tensor_box(form: Form) -> Findings:
    mode, rank = form.keyword("mode") or "tile", len(form.group("coordinates"))
    if form.name == f"{_TENSOR}.reduce":
        yield from one_of(form, "mode", ("tile", "im2col"))
    ranks = _RANKS.get(mode, _IM2COL_RANKS)
    if rank not in ranks:
        wanted = f"{ranks[0]} to 5" if len(ranks) > 1 else "5"
        yield needs(form, f"{wanted} coordinates in the mode '{mode}', but has {rank}")
    offsets = 0 if mode in _RANKS else rank - 2 if mode == "im2col" else 2
    is_load = form.name in (_LOAD, f"{_TENSOR}.prefetch")
    if is_load and (given := len(form.group("im2colOffsets"))) != offsets:
        yield needs(form, f"{counted(offsets, 'offset')} in the mode '{mode}', but has {given}")


@rules.local(NVVM_INTRINSIC, on=_STORE, stepwise=True, llvm=since(22))
def tensor_store(form: Form) -> Findings:
    if form.group("predicate"):
        yield from one_of(form, "mode", ("tile",))
        yield from without(form, "l2CacheHint", "with a predicate")


@rules.local(NVVM_INTRINSIC, on=_LOAD, stepwise=True, llvm=since(22))
def tensor_load(form: Form) -> Findings:
    if form.integer("isCTAOnly"):
        yield from without(form, "predicate multicastMask group", "with 'isCTAOnly'")
        yield from _in_spaces(form, "dstMem", _SHARED)
    elif form.group("predicate"):
        yield from one_of(form, "mode", ("tile", "im2col"))
    else:
        yield from _in_spaces(form, "dstMem", _CLUSTER)


@rules.local(NVVM_INTRINSIC, on="nvvm.cp.async.bulk.shared.cluster.global", llvm=since(22))
def bulk_load(form: Form) -> Findings:
    if form.group("multicastMask"):
        yield from _in_spaces(form, "dstMem", _CLUSTER)


@rules.local(
    NVVM_INTRINSIC,
    on=[f"nvvm.mbarrier.{name}" for name in _BARRIERS.split()],
    stepwise=True,
    llvm=since(22),
)
def barrier_in_memory(form: Form) -> Findings:
    is_predicated = bool(form.group("predicate"))
    yield from one_of(form, "scope", ("cta",) if is_predicated else ("cta", "cluster"))
    if is_predicated or form.result_types:
        yield from _in_spaces(form, "addr", 0, _SHARED)
    if is_predicated:
        yield from without(form, "relaxed", "with a predicate")
        if form.result_types:
            yield Finding(form.result_span(), f"'{form.name}' has no result with a predicate")


@rules.local(NVVM_INTRINSIC, on="nvvm.fence.proxy", stepwise=True)
def proxy_fence(form: Form) -> Findings:
    unspaced = ("alias", "async", "async.global")
    return one_of(form, "kind", ("async.shared",) if "space" in form.attributes else unspaced)


@rules.local(NVVM_INTRINSIC, on=list(_PROXIES), stepwise=True)
def one_way_fence(form: Form) -> Findings:
    yield from one_of(form, "fromProxy", ("generic",))
    yield from one_of(form, "toProxy", (_PROXIES[form.name],))


@rules.local(NVVM_INTRINSIC, on="nvvm.fence.sync_restrict nvvm.fence.proxy.sync_restrict")
def restricted_fence(form: Form) -> Findings:
    return one_of(form, "order", ("acquire", "release"))


@rules.local(NVVM_INTRINSIC, on="nvvm.prefetch", stepwise=True, llvm=since(22))
def prefetch(form: Form) -> Findings:
    given = form.attributes
    if "tensormap" in given:
        yield from without(form, "cacheLevel evictPriority", "with 'tensormap'")
        yield from _in_spaces(form, "addr", *((0,) if "in_param_space" in given else (0, 4)))
        return
    if "cacheLevel" not in given:
        yield needs(form, "a 'level' or 'tensormap'")
    yield from without(form, "predicate", "with a 'level'")
    yield from _in_spaces(form, "addr", 0, 1, 5)
    if "uniform" in given:
        yield from one_of(form, "cacheLevel", ("L1",))
        yield from _in_spaces(form, "addr", 0)
    if "evictPriority" in given:
        yield from one_of(form, "cacheLevel", ("L2",))
        yield from one_of(form, "evictPriority", ("evict_normal", "evict_last"))
        yield from _in_spaces(form, "addr", 1)
