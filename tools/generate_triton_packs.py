"""Makes the packs of `tt`, `ttg` and `ttng` from the `triton` wheel's TableGen files:

python -m tools.generate_triton_packs SITE_PACKAGES/triton/include
"""

import argparse
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from mlir_lsp.catalog.bundled import BUNDLED
from mlir_lsp.catalog.ods import tablegen
from mlir_lsp.catalog.ods.importer import Json, import_dialects
from mlir_lsp.catalog.pack import pack_text
from mlir_lsp.workspace.writing import write_file

DIALECTS = ("tt", "ttg", "ttng")
SUMMARIES = Path(__file__).with_name("triton_summaries.toml")

_ROOTS = (
    "Triton/IR/TritonOps.td",
    "TritonGPU/IR/TritonGPUOps.td",
    "TritonNvidiaGPU/IR/TritonNvidiaGPUOps.td",
    "TritonNvidiaGPU/IR/TritonNvidiaGPUTypes.td",
)
_EFFECTS = "mlir/Interfaces/SideEffectInterfaceBase.td"
_HELPERS = """
include "triton/Dialect/Triton/IR/TritonAttrDefs.td"
def OptionalCache : OptionalAttr<TT_CacheModifierAttr>;
def OptionalEviction : OptionalAttr<TT_EvictionPolicyAttr>;
"""
_CACHED_OPS = ("TT_LoadOp", "TT_StoreOp", "TT_DescriptorLoadOp", "TTG_AsyncCopyGlobalToLocalOp")
_CACHE_CLAUSES = "oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict) attr-dict"


def _dump(root: str, include: Path, llvm_include: Path, tblgen: str) -> tablegen.Records:
    with TemporaryDirectory() as name:
        folder = Path(name)
        # Triton gives a resource a second argument, which LLVM 22's class does not take.
        effects = (llvm_include / _EFFECTS).read_text()
        head = "class Resource<string resourceName"
        (folder / _EFFECTS).parent.mkdir(parents=True)
        (folder / _EFFECTS).write_text(effects.replace(head, f'{head}, code unused = ""'))
        source = folder / "Root.td"
        source.write_text(f'include "triton/Dialect/{root}"\n{_HELPERS}')
        includes = [folder, include, llvm_include]
        return tablegen.load(tablegen.dump(tblgen, source, includes), source)


def _add_cache_clauses(records: tablegen.Records) -> None:
    """Releases up to 3.8 write these where 3.9 has the attribute `cachePolicy`."""
    for op in filter(None, map(records.get, _CACHED_OPS)):
        op["assemblyFormat"] = op["assemblyFormat"].replace("attr-dict", _CACHE_CLAUSES)
        op["arguments"]["args"] += [
            [{"def": "OptionalCache"}, "cache"],
            [{"def": "OptionalEviction"}, "evict"],
        ]


def _free_cache_attributes(dialect: Json) -> None:
    """To 3.9 they are discardable attributes, which may have any value."""
    for op in dialect["ops"].values():
        for attribute in op.get("attributes", ()):
            if attribute["name"] in ("cache", "evict"):
                del attribute["constraint"]


def _flatten_partitions(ops: Json) -> None:
    """The custom form shows captures and partitions, but not the op that holds them."""
    ops["warp_specialize"]["operands"] = [{"name": "explicitCaptures", "arity": "variadic"}]
    ops["warp_specialize"]["regions"][1] = {"name": "partitionRegions", "variadic": True}
    ops["warp_return"]["parents"].insert(0, "ttg.warp_specialize")


def _allow_earlier_nvidia_ops(ops: Json) -> None:
    """Up to 3.4 TMA takes pointers for descriptors, and up to 3.8 a subslice's `offset` is `N`."""
    for name, op in ops.items():
        if name.startswith("async_tma_"):
            for operand in op.get("operands", ()):
                if operand["name"] == "desc":
                    del operand["constraint"]
    for attribute in ops["tmem_subslice"]["attributes"]:
        attribute["has_default"] = True


def generate(include: Path, llvm_include: Path, tblgen: str) -> dict[str, Json]:
    dumps = [_dump(root, include, llvm_include, tblgen) for root in _ROOTS]
    for records in dumps:
        _add_cache_clauses(records)
    imported = import_dialects(dumps, keep_prose=False)
    _flatten_partitions(imported["ttg"]["ops"])
    _allow_earlier_nvidia_ops(imported["ttng"]["ops"])
    summaries = tomllib.loads(SUMMARIES.read_text())
    for name in DIALECTS:
        dialect = imported[name]
        dialect["downstream"] = True
        _free_cache_attributes(dialect)
        for section in ("ops", "types", "attributes"):
            for own_name, entry in dialect[section].items():
                entry["summary"] = summaries[name][section][own_name]
    return {name: imported[name] for name in DIALECTS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("include", type=Path, help="the wheel's include folder")
    parser.add_argument("--tblgen", default="llvm-tblgen-22")
    parser.add_argument("--llvm-include", type=Path, default="/usr/lib/llvm-22/include")
    parser.add_argument("--output", type=Path, default=BUNDLED)
    options = parser.parse_args()
    try:
        dialects = generate(options.include, options.llvm_include, options.tblgen)
    except (OSError, tablegen.TableGenError) as error:
        parser.exit(2, f"{error}\n")
    for name, dialect in dialects.items():
        write_file(options.output / f"{name}.json", pack_text({name: dialect}).encode())


if __name__ == "__main__":
    main()
