"""Saying why a body that looks like a named op's is not."""

from collections.abc import Iterator

from mlir_lsp.dialects.linalg.meaning.terms import ARGUMENT, CONSTANT, OUTSIDE, Term

_CASTS = {
    "arith.bitcast": "reinterprets bits",
    "arith.extsi": "sign-extends",
    "arith.extui": "zero-extends",
    "arith.extf": "widens",
    "arith.trunci": "drops the high bits",
    "arith.truncf": "rounds",
    "arith.sitofp": "converts as signed",
    "arith.uitofp": "converts as unsigned",
    "arith.fptosi": "converts as signed",
    "arith.fptoui": "converts as unsigned",
    "arith.index_cast": "converts as signed",
    "arith.index_castui": "converts as unsigned",
    "index.casts": "converts as signed",
    "index.castu": "converts as unsigned",
}
_EFFECTS = _CASTS | {"arith.maxnumf": "ignores a NaN", "arith.minnumf": "ignores a NaN"}
# Ops that share this many letters of their name, as maxnumf and maximumf do, are of a family.
_FAMILY = 3


def is_cast(term: Term) -> bool:
    return term.op in _CASTS


def _without_casts(term: Term) -> Term:
    while is_cast(term):
        term = term.operands[0]
    return term


def resembles(found: Term, wanted: Term) -> bool:
    """Whether they differ only in casts, and in ops of one family."""
    found, wanted = _without_casts(found), _without_casts(wanted)
    if not found.operands or len(found.operands) != len(wanted.operands):
        return found.op == wanted.op and found.detail == wanted.detail
    stems = {term.op.partition(".")[2][:_FAMILY] for term in (found, wanted)}
    return len(stems) == 1 and all(map(resembles, found.operands, wanted.operands))


def differences(found: Term, wanted: Term) -> Iterator[tuple[Term, Term]]:
    """The outermost parts that differ."""
    same_head = found._replace(operands=()) == wanted._replace(operands=())
    if found != wanted and is_cast(found) and is_cast(found.operands[0]):
        # In a chain that does not merge, the fault is the step on the way.
        yield found.operands[0], wanted
    elif not same_head or len(found.operands) != len(wanted.operands):
        yield found, wanted
    else:
        for pair in zip(found.operands, wanted.operands, strict=True):
            yield from differences(*pair)


def distance(found: Term, wanted: Term) -> int:
    return sum(len({*a.walk()} ^ {*b.walk()}) for a, b in differences(found, wanted))


def explain(found: Term, wanted: Term, name: str, operands: list[str]) -> str:
    """`operands` holds the name of the operand behind each argument."""
    found, wanted = next(differences(found, wanted))
    if is_cast(found) and _without_casts(found).operands:
        inner = _without_casts(found)
        if inner.op == wanted.op:
            return f"{inner.op} computes in {inner.type}; {name} would compute in {wanted.type}"
    return f"{_does(found, operands)}; {name} would {_would(wanted, operands)}"


def _leaf(term: Term, operands: list[str]) -> str:
    if term.op == ARGUMENT:
        return f"the element of {operands[term.detail]}"
    return term.detail.spelling if term.op == OUTSIDE else f"the constant {term.detail}"


def _does(term: Term, operands: list[str]) -> str:
    if term.op in (ARGUMENT, OUTSIDE, CONSTANT):
        return f"the body uses {_leaf(term, operands)}"
    if isinstance(term.detail, str):
        return f"{term.op} rounds {term.detail.replace('_', ' ')}"
    if term.op not in _EFFECTS:
        return f"the body uses {term.op}"
    shows_type = is_cast(term) and term.op != "arith.bitcast"
    return f"{term.op} {_EFFECTS[term.op]}{f' to {term.type}' * shows_type}"


def _would(term: Term, operands: list[str]) -> str:
    if term.op in (ARGUMENT, CONSTANT):
        return f"use {_leaf(term, operands)} as it is"
    return f"convert with {term.op.removeprefix('arith.')}" if is_cast(term) else f"use {term.op}"
