"""What a pack gets from definitions that leave much to C++."""

import random
import shutil
from pathlib import Path

import pytest

from mlir_lsp.catalog.ods.user_packs import build_pack, read_sources
from mlir_lsp.catalog.pack import pack_text, read_pack
from mlir_lsp.dialects import catalog_with
from mlir_lsp.ir.types import UNKNOWN_TYPE
from tests.support.checks import apply_action, check_diagnostics, document_of, findings
from tests.support.samples import FRAGMENTS
from tests.support.snapshots import assert_equals_fresh

SHOP = Path(__file__).with_name("shop")


def import_shop(folder, include):
    sources = [folder / "shop" / "ShopOps.td"]
    dialects = build_pack(sources, read_sources(sources, [include], None), (), False, folder)
    (folder / "pack.json").write_text(pack_text(dialects))
    return catalog_with([folder / "pack.json"])


@pytest.fixture(scope="module")
def project(tmp_path_factory, include):
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(SHOP, folder / "shop")
    import_shop(folder, include)
    return folder


def messages(text, catalog):
    return [found.message for found in findings(text, catalog)]


@pytest.mark.parametrize("path", sorted(SHOP.glob("*.mlir")), ids=lambda path: path.stem)
def test_marked_lines(project, path):
    check_diagnostics(path.read_text(), catalog_with([project / "pack.json"]))


@pytest.mark.parametrize("path", sorted(SHOP.glob("*.mlir")), ids=lambda path: path.stem)
def test_edits_equal_a_fresh_parse(project, path):
    catalog, rng = catalog_with([project / "pack.json"]), random.Random(0)
    for _ in range(20):
        document = document_of(path.read_text(), catalog)
        for _ in range(3):
            start = rng.randrange(len(document.store) - 4)
            document.edit(start, start + rng.choice([0, 1, 4]), rng.choice(FRAGMENTS))
            assert_equals_fresh(document)


@pytest.mark.parametrize(
    ("text", "types"),
    [
        ("%a = shop.price 42 : i8", ["i8"]),
        ("%a = shop.price true {note = 1 : i4}", ["i1"]),
        ("%a = shop.price 42 {note = 1 : i4}", [None]),
        ("%a = shop.mix %x, %y : i8, f32 -> i16", ["i16"]),
        ("shop.kitchen @k(in %a: i8, inout %b: i8, %c: f32, out d: i1) {}", ["i8", None, "f32"]),
    ],
)
def test_types_are_read_around_a_cpp_parser(project, text, types):
    text = text.replace("{}", "{\n  shop.done\n}")
    (op,) = document_of(text, catalog_with([project / "pack.json"])).parts[0].root
    values = sorted(op.regions[0].arguments, key=lambda v: v.name) if op.regions else op.results
    assert [None if each.type is UNKNOWN_TYPE else str(each.type) for each in values] == types


def test_a_slip_gets_a_guess(project):
    assert messages("!a = !shop.bni", catalog_with([project / "pack.json"])) == [
        "the shop dialect has no type '!shop.bni'; did you mean '!shop.bin'?"
    ]


def test_a_slip_is_mended_in_either_spelling():
    assert apply_action("!a = !async.$0tokn", "quickfix") == "!a = !async.token"
    assert apply_action("#a = #gpu<$0dimm x>", "quickfix") == "#a = #gpu<dim x>"


def test_a_file_that_was_not_imported_may_define_more(tmp_path, include):
    shutil.copytree(SHOP, tmp_path / "shop")
    (tmp_path / "shop" / "More.td").write_text('def More : TypeDef<Shop, "Trolley">;')
    assert not messages("!a = !shop.trolley", import_shop(tmp_path, include))


def test_a_pack_of_the_first_release_calls_no_type_unknown():
    catalog = catalog_with([Path(__file__).with_name("audio-format-1.json")])
    assert not messages("!a = !audio.straem<f32>\n#b = #audio.other", catalog)


def test_a_pack_of_the_first_release_leaves_a_cpp_class_alone(project, tmp_path):
    dialects = read_pack(project / "pack.json", bundled=False)
    coin = dialects["shop"]["ops"]["pay"]["operands"][0]
    del coin["own_syntax"]
    dialects["shop"]["shared"][coin["constraint"]]["test"] = None
    (tmp_path / "old.json").write_text(pack_text(dialects))
    text = "func.func @f(%c: !bank.i8) {\n  shop.pay %c : i8\n  return\n}"
    assert not messages(text, catalog_with([tmp_path / "old.json"]))


def test_definition_reaches_the_record_after_the_project_moves(project, editor):
    folder = shutil.copytree(project, editor.folder, dirs_exist_ok=True)
    (folder / "mlir-lsp.toml").write_text('dialects = ["pack.json"]')
    editor.open("#a = #shop<aisle 1>\n!b = !shop.bin\nshop.order {}\n!c = !gpu.async.token")
    for written, record in (("aisle", "Aisle"), ("shop.bin", "Bin"), ("order", "OrderOp")):
        (found,) = editor.ask("definition", position=editor.at(written))
        (path,) = (each for each in folder.glob("shop/*.td") if each.as_uri() == found["uri"])
        line = path.read_text().split("\n")[found["range"]["start"]["line"]]
        assert line.startswith(f"def Shop_{record} ")
    assert editor.ask("definition", position=editor.at("async")) is None
