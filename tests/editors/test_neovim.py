import json
from pathlib import Path

import pytest

from tests.lit.test_running import CHECKS, RUN, TWICE
from tests.support.command import FILL, FIXED_FILL, STRICT_VERIFIER
from tests.support.llvm import bytecode, tool

MODEL = """\
func.func @clear(%x: f64, %out: tensor<4xf32>) -> (tensor<4xf32>, i32) {
  PREFIX%one = arith.constant 1.0 : f32
  PREFIX%bits = arith.bitcast %one : f32 to i32
  PREFIX%filled = linalg.fill ins(%x : f64) outs(%out : tensor<4xf32>) -> tensor<4xf32>
  PREFIXreturn %filled, %bits : tensor<4xf32>, i32
}"""


@pytest.mark.parametrize("prefix", ["", '"my.note"() {text = "é 漢 😀"} : () -> () '])
def test_error_hover_fix_and_rename(neovim, tmp_path, prefix):
    (tmp_path / "model.mlir").write_text(MODEL.replace("PREFIX", prefix), "utf-8")
    seen = json.loads(neovim("-l", Path(__file__).with_name("neovim_session.lua"), "model.mlir"))

    [error] = seen["errors"]
    assert error["code"] == "fill-type-mismatch"
    assert "expected fill value type ('f64') to match output element type" in error["message"]
    assert error["marked"] in ("%x", "%x : f64", "linalg.fill")
    assert seen["token"] == {"type": "function", "text": "arith.bitcast"}
    assert "1065353216" in seen["hover"]
    assert "0x3F800000" in seen["hover"]
    assert "= arith.truncf %x : f64 to f32" in seen["text"]
    assert f"{prefix}%pattern = arith.bitcast %one" in seen["text"]
    assert f"{prefix}return %filled, %pattern : tensor<4xf32>, i32" in seen["text"]
    assert "OK mlir-lsp " in seen["health"]
    assert "Attached to 1 buffer" in seen["health"]


@pytest.fixture
def run_script(neovim, tmp_path):
    """Runs Lua once a file is open and shows an error."""

    def run(text, script, **settings):
        (tmp_path / "model.mlir").write_text(text, "utf-8")
        (tmp_path / "script.lua").write_text(f"""
            local settings = vim.json.decode([==[{json.dumps({"mlirLsp": settings})}]==])
            vim.lsp.config('mlir_lsp', {{ settings = settings }})
            vim.lsp.enable('mlir_lsp')
            vim.cmd.edit('model.mlir')
            wait('the error', function() return #errors() > 0 end)
            {script}""")
        return neovim("-l", "script.lua")

    return run


def test_an_edit_below_a_form_feed_lands_on_its_line(run_script):
    script = """
        vim.cmd([[%s/f32/i32/]])
        wait('no error', function() return #errors() == 0 end)"""
    run_script("// page one\f page two\n%a = arith.constant 1 : f32", script)


def test_a_malformed_request_from_a_plugin_is_answered(run_script):
    script = """
        local params = { textDocument = vim.lsp.util.make_text_document_params() }
        local answer = vim.lsp.get_clients()[1]:request_sync('textDocument/hover', params, 60000)
        io.stdout:write(answer.err.code)"""
    assert run_script(FILL, script) == "-32602"


def test_what_the_verifier_finds_appears_without_another_edit(run_script):
    assert (
        run_script("module {}", "io.stdout:write(errors()[1].code)", verifier=STRICT_VERIFIER)
        == "verifier"
    )


def test_saving_the_settings_file_applies_it(run_script):
    script = """
        local model = vim.api.nvim_get_current_buf()
        vim.cmd.split('mlir-lsp.toml')
        vim.fn.setline(1, 'ignore = ["fill-type-mismatch"]')
        vim.cmd('silent write')
        wait('no error', function() return #vim.diagnostic.get(model) == 0 end)"""
    run_script(FILL, script)


def test_other_extensions_and_bytecode(run_script, tmp_path):
    data = bytecode(FIXED_FILL)
    (tmp_path / "model.mlirbc").write_bytes(data)
    script = """
        vim.cmd.edit('model.mlirbc')
        wait('the text', function() return vim.fn.getline(3):find('arith.truncf') end)
        assert(not pcall(vim.cmd, 'write!'))
        for _, name in ipairs({ 'a.ttir', 'a.ttgir' }) do
          vim.cmd.edit(name)
          io.stdout:write(vim.bo.filetype)
        end"""
    assert run_script(FILL, script, tool=tool("mlir-opt-22")) == "mlir" * 2
    assert (tmp_path / "model.mlirbc").read_bytes() == data


def test_health_check_says_how_to_install_a_missing_server(neovim, tmp_path):
    neovim("+checkhealth mlir_lsp", "+write health.txt", "+quitall", path=tmp_path)
    report = (tmp_path / "health.txt").read_text("utf-8")
    assert "ERROR `mlir-lsp` is not an executable" in report
    assert "pipx install" in report


def test_a_lit_test_is_run_and_its_check_lines_are_updated(run_script, tmp_path):
    script = """
        vim.cmd([[%s/%typo/%x/]])
        wait('no error', function() return #errors() == 0 end)
        vim.cmd.MlirLitRun()
        wait('the failure', function() return #errors() == 1 and errors()[1].lnum == 1 end)
        vim.cmd.MlirLitUpdate()
        wait('the update', function() return #errors() == 0 and text():find('LABEL') end)
        vim.cmd.write()"""
    stale = f"{RUN}// CHECK: arith.muli\n{TWICE.replace('%same, %x', '%same, %typo')}"
    run_script(stale, script, tool=tool("mlir-opt-22"))
    assert (tmp_path / "model.mlir").read_text() == RUN + CHECKS + TWICE
