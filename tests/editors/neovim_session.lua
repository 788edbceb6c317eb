-- Does what a user would to the open file, and prints what it saw as JSON.
local seen = {}

vim.lsp.enable('mlir_lsp')
vim.cmd.edit(arg[1])

wait('the error', function() return #errors() > 0 end)
seen.errors = vim.tbl_map(function(d)
  local marked = vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1]
  return { code = d.code, message = d.message, marked = marked }
end, errors())

go_to('arith.bitcast')
wait('colours', function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
local token = vim.lsp.semantic_tokens.get_at_pos()[1]
seen.token = { type = token.type, text = vim.fn.getline('.'):sub(token.start_col + 1, token.end_col) }

go_to([[return.*%\zsbits]])
vim.lsp.buf.hover()
wait('the hover', function() return vim.b.lsp_floating_preview ~= nil end)
local window = vim.b.lsp_floating_preview
seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), '\n')
vim.api.nvim_win_close(window, true)

vim.api.nvim_win_set_cursor(0, { errors()[1].lnum + 1, errors()[1].col })
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
wait('the cast', function() return text():find('arith.truncf') ~= nil and #errors() == 0 end)

go_to([[return.*%\zsbits]])
vim.lsp.buf.rename('pattern')
wait('the rename', function() return text():find('%%pattern') ~= nil end)
seen.text = text()

vim.cmd('silent checkhealth mlir_lsp')
seen.health = text()

io.stdout:write(vim.json.encode(seen))
