"""NVVM ops that LLVM has merged, or given more to say."""

from mlir_lsp.ir.attributes import UNIT
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()

_SMALL_FLOATS = {
    "e2m3": "f6E2M3FN",
    "e3m2": "f6E3M2FN",
    "e4m3": "f8E4M3FN",
    "e5m2": "f8E5M2",
    "ue8m0": "f8E8M0FNU",
}
_CONVERSIONS = ("bf16x2.to.f8x2", "f16x2.to.f8x2", "f32x2.to.f8x2", "f32x2.to.f6x2")

actions.respelt(22, "nvvm", r"(?<=#nvvm[.<])tcgen05_group\b", "cta_group")
actions.renamed(22, "nvvm.mbarrier.test.wait.shared", state="stateOrPhase")


@actions.to(21, "nvvm.vote.ballot.sync")
def ballot(up: Upgrade) -> None:
    up.set("kind", "#nvvm<vote_sync_kind ballot>")


@actions.to(22, "nvvm.griddepcontrol.wait nvvm.griddepcontrol.launch.dependents")
def grid_dependency(up: Upgrade) -> None:
    action = up.name.removeprefix("nvvm.griddepcontrol.").replace(".", "_")
    up.set("kind", f"#nvvm<grid_dep_action {action}>")


@actions.to(22, "nvvm.prefetch.tensormap")
def tensor_map(up: Upgrade) -> None:
    up.set("tensormap", UNIT)


@actions.to(22, [f"nvvm.convert.{name}" for name in _CONVERSIONS])
def destination_type(up: Upgrade) -> None:
    up.set("dstTy", needed(_SMALL_FLOATS.get(up.keyword("type") or ""), str), instead_of="type")


@actions.to(22, "nvvm.ldmatrix nvvm.stmatrix")
def only_matrix_shape(up: Upgrade) -> None:
    up.set("shape", "#nvvm.ld_st_matrix_shape<m = 8, n = 8>")
    up.set("eltType", "#nvvm.ld_st_matrix_elt_type<b16>")
