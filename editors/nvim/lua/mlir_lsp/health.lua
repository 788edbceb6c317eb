-- :checkhealth mlir_lsp
local M = {}

local health = vim.health

local function check_server(cmd)
  if type(cmd) ~= 'table' then
    health.info('`cmd` is a function, so the server is not checked')
    return
  end
  if vim.fn.executable(cmd[1]) == 0 then
    health.error(('`%s` is not an executable'):format(cmd[1]), {
      'Run `pipx install .` in a clone of mlir-lsp.',
      "Or name yours: vim.lsp.config('mlir_lsp', { cmd = { '/path/to/mlir-lsp', 'serve' } })",
    })
    return
  end
  local probe = vim.tbl_filter(function(word)
    return word ~= 'serve' and word ~= '--stdio'
  end, cmd)
  table.insert(probe, '--version')
  local result = vim.system(probe, { text = true }):wait(30000)
  local version = (result.stdout or ''):match('^mlir%-lsp %S+')
  if version then
    health.ok(('%s at %s'):format(version, vim.fn.exepath(cmd[1])))
  else
    health.error(('`%s` printed no version\n%s'):format(table.concat(probe, ' '), result.stderr or ''))
  end
end

local function check_clients()
  local clients = vim.lsp.get_clients({ name = 'mlir_lsp' })
  for _, client in ipairs(clients) do
    local buffers = vim.tbl_count(client.attached_buffers)
    health.ok(('Attached to %d buffer(s) in %s'):format(buffers, client.root_dir or 'no project'))
  end
  if #clients == 0 then
    health.info("Not running. It starts with the first .mlir file after vim.lsp.enable('mlir_lsp').")
  end
  if #vim.lsp.get_clients({ name = 'mlir_lsp_server' }) > 0 then
    health.warn(
      "LLVM's server runs too, so errors show twice",
      "vim.lsp.enable('mlir_lsp_server', false)"
    )
  end
end

function M.check()
  health.start('mlir-lsp')
  if vim.fn.has('nvim-0.11') == 0 then
    health.error('Neovim 0.11 or later is needed')
    return
  end
  check_server(vim.lsp.config.mlir_lsp.cmd)
  check_clients()
end

return M
