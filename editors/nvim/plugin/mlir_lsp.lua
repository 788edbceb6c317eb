-- Neovim has a colour for each of the server's token types but this one.
vim.api.nvim_set_hl(0, '@lsp.type.label.mlir', { link = 'Label', default = true })

vim.api.nvim_create_autocmd('LspAttach', {
  group = vim.api.nvim_create_augroup('mlir_lsp', {}),
  pattern = '*.mlirbc',
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'mlir_lsp' then
      require('mlir_lsp.bytecode').show_as_text(client, event.buf)
    end
  end,
})
