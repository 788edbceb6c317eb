"""The manuals of the codes that come from comments, from the user's verifier and from limits."""

from mlir_lsp.analysis.rules import describe

describe(
    "filecheck-directive",
    """A FileCheck directive is misspelt or lacks its colon, so it checks nothing.

    Wrong:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: module
        // CHECK-NXET: arith.constant true
        %c = arith.constant true

    Right:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: module
        // CHECK-NEXT: arith.constant true
        %c = arith.constant true
    """,
    "warning",
)
describe(
    "filecheck-prefix",
    """No `RUN` line enables the prefix of a FileCheck directive, so it checks nothing.

    Only the first directive with each such prefix is reported.

    Wrong:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: module
        // FOLDED-NEXT: arith.constant true
        %c = arith.constant true

    Right:
        // RUN: mlir-opt %s | FileCheck %s --check-prefixes=CHECK,FOLDED
        // CHECK: module
        // FOLDED-NEXT: arith.constant true
        %c = arith.constant true
    """,
    "warning",
)
describe(
    "filecheck-variable",
    """A FileCheck variable is used but never defined.

    Wrong:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: %[[FLAG]] = arith.constant true
        %c = arith.constant true

    Right:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: %[[FLAG:.*]] = arith.constant true
        %c = arith.constant true
    """,
    "warning",
)
describe(
    "unused-suppression",
    """A `// mlir-lsp: ignore[code]` comment silences nothing.

    Wrong:
        %c = arith.constant true // mlir-lsp: ignore[type-mismatch]

    Right:
        %c = arith.constant true
    """,
    "warning",
)
describe("diagnostic-limit", "The file has more findings than are shown.", "warning")
describe("verifier", "Your own verifier, such as `mlir-opt`, reports this, in its own words.")
describe(
    "verifier-failed",
    "Your own verifier could not start, crashed, ran out of time, or failed without a reason.",
    "warning",
)
