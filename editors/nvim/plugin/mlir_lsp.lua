-- Neovim has a colour for each of the server's token types but this one.
vim.api.nvim_set_hl(0, '@lsp.type.label.mlir', { link = 'Label', default = true })

-- Neovim watches no files on Linux. Any message makes the server look at its settings files.
vim.api.nvim_create_autocmd({ 'BufWritePost', 'BufEnter', 'FocusGained' }, {
  group = vim.api.nvim_create_augroup('mlir_lsp', {}),
  callback = function()
    for _, client in ipairs(vim.lsp.get_clients({ name = 'mlir_lsp' })) do
      client:notify('workspace/didChangeWatchedFiles', { changes = {} })
    end
  end,
})
