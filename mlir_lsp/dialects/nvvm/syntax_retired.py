"""The ops that the nvvm dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "nvvm.cvt.float.to.tf32": Heir("nvvm.convert.float.to.tf32"),
        "nvvm.vote.ballot.sync": Heir("nvvm.vote.sync", False, "with 'ballot'"),
        "nvvm.griddepcontrol.wait": Heir("nvvm.griddepcontrol", False, "with 'wait'"),
        "nvvm.griddepcontrol.launch.dependents": Heir(
            "nvvm.griddepcontrol", False, "with 'launch_dependents'"
        ),
        "nvvm.prefetch.tensormap": Heir("nvvm.prefetch", False, "with 'tensormap'"),
    }
)

_ONCE_SHARED = """cp.async.mbarrier.arrive mbarrier.arrive mbarrier.arrive.expect_tx
mbarrier.arrive.nocomplete mbarrier.init mbarrier.inval mbarrier.test.wait
mbarrier.try_wait.parity"""

syntax.retired({f"nvvm.{name}.shared": Heir(f"nvvm.{name}") for name in _ONCE_SHARED.split()})
