local M = {}

--- Has the server run the buffer's lit test, or update its CHECK lines.
---@param what 'run'|'update'
function M.execute(what)
  local client = vim.lsp.get_clients({ name = 'mlir_lsp', bufnr = 0 })[1]
  if not client then
    return vim.notify('mlir-lsp is not attached to this buffer', vim.log.levels.WARN)
  end
  local arguments = { { uri = vim.uri_from_bufnr(0) } }
  client:exec_cmd({ title = what, command = 'mlir-lsp.lit.' .. what, arguments = arguments })
end

return M
