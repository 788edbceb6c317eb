"""What tensor's ops lacked in older versions of LLVM."""

from mlir_lsp.dialects.shared.upgrades import add_output_shape
from mlir_lsp.rewrite.upgrading.migrations import Migrations

actions = Migrations()

actions.mender("tensor.expand_shape")(add_output_shape)
