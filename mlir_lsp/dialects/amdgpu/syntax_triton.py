"""Triton gave this name to a dialect of its own, which it later called `amdg`."""

from mlir_lsp.syntax.parser.hooks import Syntax

syntax = Syntax()

_OPS = """buffer_atomic_cas buffer_atomic_rmw buffer_load buffer_load_to_local buffer_store concat
cond_barrier extract_slice in_thread_transpose instruction_sched_hint local_load_packed_tranposed
upcast_mxfp"""
_ATTRIBUTES = "InstCounter OpIdx SchedHintVariant"

syntax.borrowed("Triton up to 3.5", [f"amdgpu.{name}" for name in f"{_OPS} {_ATTRIBUTES}".split()])
