"""The codes of the group `tool`."""

from mlir_lsp.codes.model import Group

GROUP = Group("tool", "What mlir-lsp says about itself, its limits and your verifier")

UNCHECKED_DIALECT = GROUP.hint(
    "unchecked-dialect",
    """The file uses dialects that no pack defines, so their ops are not checked.

    Values still flow through them, and known ops inside them are checked. Shardy's meshes and
    shardings get this hint too.
    `mlir-lsp init` makes a pack from a repository's TableGen files.

    Wrong:
        "toy.print"() : () -> ()
    Right:
        %c = arith.constant true
    """,
)

OTHER_RELEASE = GROUP.hint(
    "other-release",
    """An op, type, attribute or spelling is not in the release of the dialect that we know.

    Triton changes monthly, and StableHLO gains ops, so such text may be right for yours. It is not
    checked. If you use the release that the message names, make this code an error.

    Wrong:
        #mma = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2], CTAsPerCGA = [1, 1]}>
    Right:
        #mma = #ttg.nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2]}>
    """,
)

NEWER_LLVM = GROUP.hint(
    "newer-llvm",
    """The file has ops or syntax that only an LLVM newer than 22 reads, and no version is set.

    It is said once a file. Set `llvm-version = "newer"` to accept such text with no hint, or
    `llvm-version = 22` to make it an error.

    Wrong:
        %m = memref.alloc() alignment = 64 : memref<8xf32>
    Right:
        %m = memref.alloc() {alignment = 64} : memref<8xf32>
    """,
)

UNUSED_SUPPRESSION = GROUP.warning(
    "unused-suppression",
    """A `// mlir-lsp: ignore[code]` comment silences nothing.

    Wrong:
        %c = arith.constant true // mlir-lsp: ignore[type-mismatch]

    Right:
        %c = arith.constant true
    """,
)

BYTECODE = GROUP.error(
    "bytecode",
    "The file is MLIR bytecode, and no tool is set that turns it into text.",
)

FILE_SIZE_LIMIT = GROUP.error(
    "file-size-limit",
    "The file is larger than mlir-lsp reads.",
)

NESTING_LIMIT = GROUP.error(
    "nesting-limit",
    "Regions or brackets are nested deeper than mlir-lsp reads.",
)

DIAGNOSTIC_LIMIT = GROUP.warning(
    "diagnostic-limit",
    "The file has more findings than are shown.",
)

INTERNAL_ERROR = GROUP.warning(
    "internal-error",
    "A part of mlir-lsp failed. Everything else was still checked, and the log has the details.",
)

VERIFIER = GROUP.error(
    "verifier",
    "Your own verifier, such as `mlir-opt`, reports this, in its own words.",
)

PASS_FAILURE = GROUP.error(
    "pass-failure",
    "A pass failed with this error when the dump was captured. Only editors show it.",
)

VERIFIER_FAILED = GROUP.warning(
    "verifier-failed",
    "Your own verifier could not start, crashed, ran out of time, or failed without a reason.",
)
