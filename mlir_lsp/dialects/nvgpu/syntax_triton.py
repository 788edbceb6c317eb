"""Triton gave this name to a dialect of its own, which it later called `nvg`."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

_PROJECT = "Triton up to 3.5"
_OPS = """canonical_warp_id cluster_arrive cluster_id cluster_wait fence_async_shared ld_acquire
load_dsmem stmatrix store_dsmem tensor_memory_base warp_id wgmma wgmma_commit_group wgmma_fence
wgmma_wait_group"""

syntax.borrowed(_PROJECT, [f"nvgpu.{name}" for name in _OPS.split()])
syntax.borrowed(_PROJECT, "nvgpu.ldmatrix", sign="!llvm.ptr")
