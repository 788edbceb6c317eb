local M = {}

--- Puts a bytecode file's text in its buffer, which then cannot be written over the file.
function M.show_as_text(client, buffer)
  local params = { uri = vim.uri_from_bufnr(buffer) }
  client:request('workspace/textDocumentContent', params, function(failure, result)
    if failure then
      vim.notify('mlir-lsp: ' .. failure.message, vim.log.levels.WARN)
    elseif vim.api.nvim_buf_is_loaded(buffer) then
      local options = vim.bo[buffer]
      options.buftype, options.readonly, options.modifiable = 'nowrite', false, true
      vim.api.nvim_buf_set_lines(buffer, 0, -1, false, vim.split(vim.trim(result.text), '\r?\n'))
      options.modified, options.modifiable = false, false
    end
  end, buffer)
end

return M
