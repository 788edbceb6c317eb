"""Compile TableGen's constraints and predicate traits into the JSON that packs store."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any

from mlir_lsp.catalog.constraints import tree as trees
from mlir_lsp.catalog.constraints.classes import Classes, Record, Records
from mlir_lsp.catalog.constraints.translate import HOLE, Translator, squash
from mlir_lsp.catalog.constraints.tree import SELF, Tree, operator_of, walk

_Substitutions = tuple[tuple[str, str], ...]


def compile_constraint(record_name: str, records: Records, keep_prose: bool) -> dict[str, Any]:
    """A type, attribute, property or region constraint, for `Constraint.load`."""
    record = _constraint(record_name, records)
    test = _predicate(record, records, Translator(Classes(records)))
    return {"test": test, **_prose(record, keep_prose)}


def compile_expression(cpp: str, records: Records) -> Tree:
    return _complete(Translator(Classes(records)).translate(cpp))


def compile_relations(
    op_record_name: str, records: Records, keep_prose: bool
) -> list[dict[str, Any]]:
    """The op's predicate traits, for `load_relations`. Those not understood are left out."""
    op = records[op_record_name]
    names = [name for part in ("arguments", "results") for _, name in op[part]["args"] if name]
    classes = Classes(records, op.get("cppNamespace") or "")
    translator = Translator(classes, {squash(name): name for name in names})
    positions = _fixed_positions(op, records)
    relations = []
    traits = list(_traits(op["traits"], records))
    for trait in (trait for trait in traits if "PredTrait" in trait["!superclasses"]):
        kind, mentioned, tree = _relation(trait, records, translator, positions)
        relation = {"kind": kind, "names": mentioned, "tree": tree, **_prose(trait, keep_prose)}
        if isinstance(tree, list) and relation not in relations:
            relations.append(relation)
    return relations + _inferred_results(op, traits, records)


def _values(op: Record, part: str, records: Records) -> list[tuple[str, bool]]:
    """The name of each operand or result, and whether it stands for exactly one value."""
    found = [(_constraint(each["def"], records), name) for each, name in op[part]["args"]]
    return [
        (name, not {"Variadic", "Optional"} & set(classes))
        for constraint, name in found
        if "TypeConstraint" in (classes := constraint["!superclasses"])
    ]


def _fixed_positions(op: Record, records: Records) -> list[tuple[Tree, Tree]]:
    """What to write instead of a mention by position, where that always means one named value."""
    replacements: list[tuple[Tree, Tree]] = []
    for part, group in (("arguments", ["operands"]), ("results", ["results"])):
        for index, (name, _) in enumerate(takewhile(all, _values(op, part, records))):
            replacements.append((["at", group, index], ["ref", name]))
            replacements.append(([">", ["size", group], index], True))
    return replacements


def _inferred_results(op: Record, traits: list[Record], records: Records) -> list[dict[str, Any]]:
    """SameOperandsAndResultType lets a dynamic size match any; the inference it brings does not."""
    named = {trait.get("cppInterfaceName") or trait.get("trait") for trait in traits}
    inference = "InferTypeOpInterface"
    if "SameOperandsAndResultType" not in named or inference in named or inference not in records:
        return []

    def singles(part: str) -> list[str]:
        return [name for name, is_single in _values(op, part, records) if is_single]

    names = singles("arguments")[:1] + singles("results")
    if len(names) != len(op["results"]["args"]) + 1 or not all(names):
        return []
    return [{"kind": "same", "names": names, "tree": ["type", SELF]}]


def _constraint(name: str, records: Records) -> Record:
    record: Record = records[name]
    is_decorated = "OpVariable" in record["!superclasses"]
    return records[record["constraint"]["def"]] if is_decorated else record


def _prose(record: Record, keep_prose: bool) -> dict[str, str]:
    return {"summary": record["summary"]} if keep_prose and record.get("summary") else {}


def _complete(tree: Tree) -> Tree:
    return tree if isinstance(tree, list) else None


def _traits(references: list[Record], records: Records) -> Iterator[Record]:
    for reference in references:
        trait = records[reference["def"]]
        if "TraitList" in trait["!superclasses"]:
            yield from _traits(trait["traits"], records)
        else:
            yield trait


def _relation(
    trait: Record, records: Records, translator: Translator, positions: list[tuple[Tree, Tree]]
) -> tuple[str, list[str], Tree]:
    tree = _predicate(trait, records, translator)
    for old, new in positions:
        tree = trees.replace(tree, old, new)
    if operator_of(tree) == "and":
        tree = trees.all_of(*tree[1:])
    if "transformer" in trait:
        transform = translator.translate(trait["transformer"])
        comparison = tree[-1] if operator_of(tree) == "or" else tree
        if operator_of(comparison) == "==":
            return "derived", [trait["lhs"], trait["rhs"]], transform
    mentioned = list(dict.fromkeys(part[1] for part in walk(tree) if part[0] in ("ref", "has")))
    compared = _common_aspect(tree)
    return ("same", mentioned, compared) if compared else ("test", mentioned, tree)


def _common_aspect(tree: Tree) -> Tree:
    """The function of one value that `tree` compares among several, if that is all it does."""
    aspects = []
    for part in tree[1:] if operator_of(tree) == "and" else [tree]:
        if operator_of(part) != "==":
            return None
        for side in part[1:]:
            references = [each for each in walk(side) if each[0] == "ref"]
            if not references or any(each != references[0] for each in references):
                return None
            aspects.append(trees.replace(side, references[0], SELF))
    return aspects[0] if all(aspect == aspects[0] for aspect in aspects) else None


def _predicate(constraint: Record, records: Records, translator: Translator) -> Tree:
    reference = constraint.get("predicate")
    return _expand(records[reference["def"]], records, (), translator) if reference else True


def _expand(
    predicate: Record, records: Records, substitutions: _Substitutions, translator: Translator
) -> Tree:
    """Each leaf is read alone, so that one that is not understood spoils no other."""

    def substitute(cpp: str) -> str:
        for pattern, replacement in substitutions:
            cpp = cpp.replace(pattern, replacement)
        return cpp

    if "predExpr" in predicate:
        return translator.translate(substitute(predicate["predExpr"]))
    children = [records[child["def"]] for child in predicate.get("children", ())]
    kind = predicate.get("kind", {}).get("def")
    if kind == "PredCombinerSubstLeaves":
        inner = ((predicate["pattern"], predicate["replacement"]), *substitutions)
        return _expand(children[0], records, inner, translator)
    if kind == "PredCombinerConcat":
        around = replace(
            translator, hole=lambda inside: _expand(children[0], records, substitutions, inside)
        )
        return around.translate(substitute(f"{predicate['prefix']} {HOLE} {predicate['suffix']}"))
    parts = [_expand(child, records, substitutions, translator) for child in children]
    if kind == "PredCombinerNot":
        return trees.negate(parts[0])
    join = {"PredCombinerAnd": trees.all_of, "PredCombinerOr": trees.any_of}.get(kind)
    return join(*parts) if join else None
