"""Compiles a few kernels, with no GPU, and writes their TTIR and TTGIR into a folder.

Runs on the Triton wheel's Python: `python triton_kernels.py FOLDER cuda:90 hip:gfx942`.
"""

import sys
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget


@triton.jit
def add(x, y, out, n, size: tl.constexpr):
    at = tl.program_id(0) * size + tl.arange(0, size)
    total = tl.load(x + at, mask=at < n, cache_modifier=".cg") + tl.load(y + at, mask=at < n)
    tl.store(out + at, total, mask=at < n, eviction_policy="evict_last")


@triton.jit
def softmax(x, y, out, n, size: tl.constexpr):
    at = tl.program_id(0) * n + tl.arange(0, size)
    row = tl.load(x + at, mask=tl.arange(0, size) < n, other=float("-inf")).to(tl.float32)
    powers = tl.exp(row - tl.max(row, axis=0))
    tl.store(y + at, tl.cumsum(powers, 0))
    tl.atomic_add(out + at, (powers / tl.sum(powers, axis=0)).to(tl.float16))


@triton.jit
def matmul(x, y, out, n, size: tl.constexpr):
    tile = tl.arange(0, size)[:, None] * n + tl.arange(0, size)[None, :]
    total = tl.zeros((size, size), tl.float32)
    for k in range(0, n, size):
        total = tl.dot(tl.load(x + tile + k), tl.load(y + tile + k * n), total)
    tl.store(out + tile, total.to(tl.float16))


@triton.jit
def attention(x, y, out, n, size: tl.constexpr):
    tile = tl.arange(0, size)[:, None] * size + tl.arange(0, size)[None, :]
    queries = tl.load(x + tile)
    top, weight = tl.full((size,), float("-inf"), tl.float32), tl.zeros((size,), tl.float32)
    total = tl.zeros((size, size), tl.float32)
    for k in range(0, n, size):
        scores = tl.dot(queries, tl.trans(tl.load(y + tile + k * size)))
        new_top = tl.maximum(top, tl.max(scores, 1))
        powers, fade = tl.exp(scores - new_top[:, None]), tl.exp(top - new_top)
        weight, top = weight * fade + tl.sum(powers, 1), new_top
        values = tl.load(y + tile + (n + k) * size)
        total = tl.dot(powers.to(tl.float16), values, total * fade[:, None])
    tl.store(out + tile, (total / weight[:, None]).to(tl.float16))


if __name__ == "__main__":
    signature = {"x": "*fp16", "y": "*fp16", "out": "*fp16", "n": "i32", "size": "constexpr"}
    aligned = {(number,): [["tt.divisibility", 16]] for number in range(4)}
    for name in sys.argv[2:]:
        backend, arch = name.split(":")
        target = GPUTarget(backend, *((int(arch), 32) if backend == "cuda" else (arch, 64)))
        for kernel in (add, softmax, matmul, attention):
            source = triton.compiler.ASTSource(kernel, signature, {"size": 64}, aligned)
            stages = triton.compile(source, target=target).asm
            for stage in ("ttir", "ttgir"):
                Path(sys.argv[1], f"{kernel.__name__}-{arch}.{stage}").write_text(stages[stage])
