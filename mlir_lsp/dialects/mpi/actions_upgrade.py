"""MPI ops from before they named their communicator."""

from mlir_lsp.ir.attributes import TypeAttr
from mlir_lsp.rewrite.upgrading.migrations import Migrations
from mlir_lsp.rewrite.upgrading.upgrade import Upgrade, needed

actions = Migrations()

actions.renamed(21, "mpi.send", rank="dest")
actions.renamed(21, "mpi.recv", rank="source")


@actions.to(21, "mpi.comm_rank mpi.send mpi.recv")
def communicator(up: Upgrade) -> None:
    type_ = needed(up.read("!mpi.comm"), TypeAttr).value
    up.operands["comm"] = [up.define("world", f"mpi.comm_world : {type_.exact_text}", type_)]
