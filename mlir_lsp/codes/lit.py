"""The codes of the group `lit`."""

from mlir_lsp.codes.model import Group

GROUP = Group("lit", "Expected diagnostics in lit tests, and the results of running a test")

EXPECTATION = GROUP.warning(
    "lit-expectation",
    """`--verify-diagnostics` skips or refuses an `expected-*` annotation, or nothing can meet it.

    An annotation ends its line with `}}`, and points at a line of code.

    Wrong:
        // RUN: mlir-opt %s --verify-diagnostics
        // expected-remark @+1 {{folded}} by the pass
        %c = arith.constant true

    Right:
        // RUN: mlir-opt %s --verify-diagnostics
        // expected-remark @+1 {{folded}}
        %c = arith.constant true
    """,
)

FAILURE = GROUP.error(
    "lit-failure",
    "The test failed here when you last ran it, with `mlir-lsp lit run` or its lens.",
)
