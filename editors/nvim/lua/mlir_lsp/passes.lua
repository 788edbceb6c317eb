local M = {}

local FIRST_LINES = 2000
local opened = 0

--- The file type of a `.log` or `.txt` file in which a pass dump starts near the top.
function M.detect(_, buffer)
  if not (buffer and vim.api.nvim_buf_is_loaded(buffer)) then
    return
  end
  for _, line in ipairs(vim.api.nvim_buf_get_lines(buffer, 0, FIRST_LINES, false)) do
    if line:find('// -----// IR Dump ', 1, true) or line:find('// *** IR Dump ', 1, true) then
      return 'mlir'
    end
  end
end

local function fill_window(client, name, text)
  vim.api.nvim_buf_set_name(0, ('mlir-lsp://%d/%s'):format(opened, name))
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(text, '\n', { trimempty = true }))
  local options = vim.bo
  options.buftype, options.bufhidden, options.buflisted = 'nofile', 'wipe', false
  options.swapfile, options.modifiable = false, false
  options.filetype = 'mlir'
  -- The server gives colours and hovers. An excerpt lacks symbols, so its errors mean nothing.
  vim.diagnostic.enable(false, { bufnr = 0 })
  vim.lsp.buf_attach_client(0, client.id)
  vim.wo[0][0].winbar = name:gsub('%%', '%%%%')
  vim.keymap.set('n', 'q', '<Cmd>tabclose<CR>', { buffer = true, desc = 'Close the diff' })
  vim.cmd.diffthis()
end

--- Side by side, in a tab of its own.
local function show(diff, client)
  opened = opened + 1
  vim.cmd.tabnew()
  fill_window(client, 'before', diff.before)
  vim.cmd('rightbelow vnew')
  fill_window(client, diff.title, diff.after)
end

local function ask(client, command, spot, on_result)
  local params = { command = 'mlir-lsp.passes.' .. command, arguments = { spot } }
  client:request('workspace/executeCommand', params, function(failure, result)
    if failure then
      vim.notify('mlir-lsp: ' .. failure.message, vim.log.levels.WARN)
    elseif result and result ~= vim.NIL and on_result then
      on_result(result, client)
    end
  end)
end

local function at_cursor(run)
  local client = vim.lsp.get_clients({ name = 'mlir_lsp', bufnr = 0 })[1]
  if not client then
    return vim.notify('mlir-lsp is not attached to this buffer', vim.log.levels.WARN)
  end
  run(client, { uri = vim.uri_from_bufnr(0), line = vim.fn.line('.') - 1 })
end

function M.on_lens(command, context)
  ask(vim.lsp.get_client_by_id(context.client_id), 'diff', command.arguments[1], show)
end

function M.diff()
  at_cursor(function(client, spot) ask(client, 'diff', spot, show) end)
end

function M.origin()
  at_cursor(function(client, spot) ask(client, 'origin', spot) end)
end

--- With an empty pipeline, offers the tool's passes.
function M.run(pipeline)
  at_cursor(function(client, spot)
    local function run(chosen)
      ask(client, 'run', vim.tbl_extend('force', spot, { pipeline = chosen }), show)
    end
    if pipeline ~= '' then
      return run(pipeline)
    end
    ask(client, 'list', spot, function(passes)
      local options = {
        prompt = 'Run a pass',
        format_item = function(pass) return pass.name .. '  ' .. pass.summary end,
      }
      vim.ui.select(passes, options, function(pass) return pass and run(pass.name) end)
    end)
  end)
end

return M
