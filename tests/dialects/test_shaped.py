"""What the probes of tensors, memrefs and vectors cannot show."""

import pytest

from tests.support.checks import apply_action, document_of, errors
from tests.support.llvm import assert_valid


def function(source_type, op):
    return f"func.func @f(%x: {source_type}, %i: index) {{\n  {op}\n  return\n}}\n"


@pytest.mark.parametrize(
    "op",
    [
        "memref.subview %x[2] [4] [1] : SOURCE to memref<4xf32, strided<[3], offset: 7>>",
        "memref.cast %x : SOURCE to memref<8xf32, strided<[2]>>",
        "memref.expand_shape %x [[0, 1]] output_shape [2, 4] : SOURCE into memref<2x4xf32>",
        "memref.extract_strided_metadata %x : SOURCE -> memref<f32>, index, index, index",
        "memref.alloc()[%i] : SOURCE",
    ],
)
def test_an_unknown_attribute_may_be_any_layout(op):
    source = "memref<8xf32, #my.layout>"
    assert not errors(function(source, op.replace("SOURCE", source)))


@pytest.mark.parametrize(("offset", "codes"), [(2, []), (3, ["layout-mismatch"])])
def test_an_attribute_that_follows_a_layout_is_a_memory_space(offset, codes):
    source = "memref<8x!my.element, #my.space>"
    result = f"memref<4x!my.element, strided<[1], offset: {offset}>, #my.space>"
    text = function(source, f"memref.subview %x[2] [4] [1] : {source} to {result}")
    assert [error.code for error in errors(text)] == codes


def test_sizes_are_checked_whatever_the_layout():
    source = "memref<8xf32, #my.layout>"
    text = function(source, f"memref.subview %x[2] [4] [1] : {source} to memref<3xf32>")
    assert [error.code for error in errors(text)] == ["slice-mismatch"]


@pytest.mark.parametrize(
    ("source", "op", "wanted"),
    [
        (
            "memref<4x8x8xf32>",
            "memref.subview %x[1, %i, 0] [1, 2, 4] [1, 2, 1] : memref<4x8x8xf32> to $0memref<2x4xf32>",
            "to memref<2x4xf32, strided<[16, 1], offset: ?>>",
        ),
        (
            "memref<2x4xf32>",
            "memref.transpose %x (a, b) -> (b, a) : memref<2x4xf32> to $0memref<2x4xf32>",
            "to memref<4x2xf32, strided<[1, 4]>>",
        ),
        (
            "vector<2x4xf32>",
            "vector.extract %x[0] : $0vector<2x4xf32> from vector<2x4xf32>",
            ": vector<4xf32> from vector<2x4xf32>",
        ),
    ],
)
def test_the_result_type_that_follows_is_offered(source, op, wanted):
    fixed = apply_action(function(source, op), "quickfix", "Change the result type")
    assert wanted in fixed
    assert_valid(fixed)


@pytest.mark.parametrize(
    "op",
    [
        "tensor.extract_slice %x[%i, 0] [2, %j] [%k, 1] : tensor<8x8xf32> to tensor<2x?xf32>",
        "tensor.insert_slice %y into %x[1, %i][%j, 2][1, 1] : tensor<?x2xf32> into tensor<8x8xf32>",
    ],
)
def test_a_printed_slice_reads_like_one_that_is_spaced_otherwise(op):
    def reading(text):
        op = document_of(f"%r = {text}").parts[0].root.first
        form = op.form
        groups = {
            name: [(op.names[use.mention], form.text[slice(*use.span)], use.type) for use in group]
            for name, group in form.groups.items()
        }
        lists = {name: form.text[slice(*span)] for name, span in form.attribute_spans.items()}
        return groups, lists, form.attributes, list(form.result_types)

    assert reading(op) == reading(op.replace("%x[", "%x  ["))
