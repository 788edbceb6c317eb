"""Pointers from before each had a memory space."""

from mlir_lsp.rewrite.upgrading.migrations import Migrations

actions = Migrations()

actions.respelt(21, "ptr", r"!ptr\.ptr(?![\w<])", "!ptr.ptr<#ptr.generic_space>")
