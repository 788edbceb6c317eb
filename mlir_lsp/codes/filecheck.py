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
    """A FileCheck variable is used where it is not defined.

    With `--enable-var-scope`, each label ends the variables whose names do not start with `$`.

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

FILECHECK_REFUSED = GROUP.warning(
    "filecheck-refused",
    """FileCheck refuses a directive or a command, so the test fails whatever the output is.

    `[[` always opens a variable, and `{{` one of POSIX's regular expressions, which ends at the
    first `}}`. A label holds no variable, `-NEXT`, `-SAME` and `-EMPTY` follow another match, and
    each prefix of a command needs a directive.

    Wrong:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK: dense<[[1, 2], [3, 4]]>
        %c = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>

    Right:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK{LITERAL}: dense<[[1, 2], [3, 4]]>
        %c = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
    """,
)

FILECHECK_REMOVED_OP = GROUP.warning(
    "filecheck-removed-op",
    """A FileCheck pattern names an op that LLVM no longer has.

    It can never match, so a `CHECK-NOT` with it can never fail. `--fix` follows an op that was only
    renamed.

    Wrong:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK-NOT: tensor.pack
        %c = arith.constant true

    Right:
        // RUN: mlir-opt %s | FileCheck %s
        // CHECK-NOT: linalg.pack
        %c = arith.constant true
    """,
)
