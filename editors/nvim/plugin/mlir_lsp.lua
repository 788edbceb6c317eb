-- Neovim has a colour for each of the server's token types but this one.
vim.api.nvim_set_hl(0, '@lsp.type.label.mlir', { link = 'Label', default = true })
