import pytest

from mlir_lsp.ir.attributes import UNIT, DenseElementsAttr
from mlir_lsp.ir.elements import MOST_ELEMENTS, decode, integers, is_splat, spell_elements
from mlir_lsp.ir.types import (
    F16,
    F32,
    I1,
    I8,
    I16,
    INDEX,
    ComplexType,
    IntegerType,
    RankedTensorType,
)


def dense(literal, element, *shape):
    return DenseElementsAttr(literal, RankedTensorType(shape, element))


@pytest.mark.parametrize(
    ("attribute", "elements", "spelling"),
    [
        (dense("[[1, - 2], // 9\n [0xFF, 4]]", I8, 2, 2), (1, 254, 255, 4), "[[1, -2], [-1, 4]]"),
        (dense("[7, 7]", I8, 2), (7,), "7"),
        (dense("1.5e+0", F16, 10**6, 10**6), (0x3E00,), "1.5"),
        (dense("[-0.0, 0x7FA00001]", F32, 2), (0x80000000, 0x7FA00001), "[-0.0, 0x7FA00001]"),
        (dense('"0x01020304"', I16, 2), (0x201, 0x403), "[513, 1027]"),
        (dense('"0x0102"', I16, 10**12), (0x201,), "513"),
        (dense('"0x05"', I1, 3), (1, 0, 1), "[true, false, true]"),
        (dense('"0xFF"', I1, 10**12), (1,), "true"),
        (dense('"0x0F01"', IntegerType(4), 2), (15, 1), "[-1, 1]"),
        (dense("[(1, 2), (3, 4)]", ComplexType(I8), 2), (0x201, 0x403), "[(1, 2), (3, 4)]"),
        (dense('"0x0102"', ComplexType(IntegerType(4)), 3), (0x21,), "(1, 2)"),
        (dense("", I8, 0), (), ""),
    ],
)
def test_decoding_and_the_way_back(attribute, elements, spelling):
    assert decode(attribute) == elements
    assert spell_elements(elements, attribute.type) == spelling
    assert is_splat(attribute) == (len(elements) == 1)


def test_integers_are_signed_and_splats_are_listed():
    assert integers(dense("[1, -2]", INDEX, 2)) == (1, -2)
    assert integers(dense("255", IntegerType(8, "u"), 3)) == (255, 255, 255)


def test_what_is_not_decoded():
    many = MOST_ELEMENTS + 1
    assert decode(dense('"0x' + "00" * (many - 1) + '01"', I8, many)) is None
    assert decode(dense("[1, oops]", I8, 2)) is None
    assert decode(dense("[1, 1]", I8, 3)) is None
    assert decode(UNIT) is None
    assert integers(dense("1", I8, 10**12)) is None
    assert integers(dense("1.0", F32, 2)) is None
