"""The ops that the arm_sme dialect once had."""

from mlir_lsp.syntax.parser.hooks import Heir, Syntax

syntax = Syntax()

syntax.retired(
    {
        "arm_sme.move_tile_slice_to_vector": Heir("arm_sme.extract_tile_slice"),
        "arm_sme.move_vector_to_tile_slice": Heir("arm_sme.insert_tile_slice", False),
    }
)
