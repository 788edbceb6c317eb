"""System specs as LLVM 19 wrote them."""

from mlir_lsp.rewrite.upgrading.migrations import Migrations

actions = Migrations()

actions.respelt(20, "dlti", r'(?<=")\s*:(?=\s*#dlti\.target_device_spec<)', " =")
