import json

from tests.dumps.test_in_editors import DUMP
from tests.dumps.test_passes_command import MATMUL
from tests.support.llvm import tool

SCRIPT = """
local seen = {}
local function diff()
  wait('the diff', function() return vim.fn.tabpagenr('$') == 2 end)
  local changed = {}
  for _, window in ipairs(vim.api.nvim_tabpage_list_wins(0)) do
    table.insert(changed, vim.api.nvim_win_call(window, function()
      local lines = vim.fn.range(1, vim.fn.line('$'))
      lines = vim.tbl_filter(function(line) return vim.fn.diff_hlID(line, 1) > 0 end, lines)
      return vim.tbl_map(function(line) return vim.trim(vim.fn.getline(line)) end, lines)
    end))
  end
  wait('colours', function() return #(vim.lsp.semantic_tokens.get_at_pos(0, 0, 1) or {}) > 0 end)
  local shown = { vim.wo.winbar, unpack(changed) }
  vim.cmd.normal('q')
  return shown
end
local function open(name)
  vim.cmd.edit(name)
  wait('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
end

vim.lsp.config('mlir_lsp', { settings = { mlirLsp = { tool = arg[1] } } })
vim.lsp.enable('mlir_lsp')
vim.cmd.edit('notes.txt')
seen.notes = vim.bo.filetype

open('dump.log')
local lenses = {}
if vim.lsp.codelens.enable then vim.lsp.codelens.enable() else vim.lsp.codelens.refresh() end
wait('the lenses', function()
  lenses = vim.lsp.codelens.get(vim.lsp.codelens.enable and { bufnr = 0 } or 0)
  return #lenses == 4
end)
go_to('P2')
vim.lsp.codelens.run()
seen.lens = diff()

go_to('a.made %0')
vim.cmd.MlirPassDiff()
seen.command = diff()

go_to('a.made %x')
local from = vim.fn.line('.')
vim.cmd.MlirPassOrigin()
wait('the jump', function() return vim.fn.line('.') ~= from end)
seen.origin = vim.fn.line('.')

open('model.mlir')
vim.cmd.MlirPassRun('func.func(cse)')
seen.typed = diff()[1]
vim.ui.select = function(passes, _, choose)
  choose(vim.iter(passes):find(function(pass) return pass.name == 'cse' end))
end
vim.cmd.MlirPassRun()
seen.picked = diff()[1]
io.stdout:write(vim.json.encode(seen))
"""


def test_diffs_of_a_dump_and_of_a_pass_that_is_run(neovim, tmp_path):
    files = {"dump.log": DUMP, "notes.txt": "IR Dump", "model.mlir": MATMUL, "script.lua": SCRIPT}
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    seen = json.loads(neovim("-l", "script.lua", tool("mlir-opt-22")))
    assert seen["notes"] == "text"
    assert seen["lens"] == seen["command"] == ["2 p2 @f +1 \u22120", [], ["%1 = a.made %0"]]
    assert seen["origin"] == DUMP.split("\n").index("  %1 = a.made %0") + 1
    assert (seen["typed"], seen["picked"]) == ("func.func(cse) +0 \u22121", "cse +0 \u22121")
