"""The codes of the group `filecheck`."""

from mlir_lsp.codes.model import Group

GROUP = Group("filecheck", "FileCheck directives in lit tests")

FILECHECK_DIRECTIVE = GROUP.warning(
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
)

FILECHECK_PREFIX = GROUP.warning(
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
)

FILECHECK_VARIABLE = GROUP.warning(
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
)
