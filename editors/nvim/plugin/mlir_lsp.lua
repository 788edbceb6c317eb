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

vim.api.nvim_create_user_command('MlirLitRun', function()
  require('mlir_lsp.lit').execute('run')
end, { desc = "Run this lit test's RUN lines" })

vim.api.nvim_create_user_command('MlirLitUpdate', function()
  require('mlir_lsp.lit').execute('update')
end, { desc = "Write this lit test's CHECK lines from the tool's output" })

vim.lsp.commands['mlir-lsp.passes.diff'] = function(command, context)
  require('mlir_lsp.passes').on_lens(command, context)
end

vim.api.nvim_create_user_command('MlirPassDiff', function()
  require('mlir_lsp.passes').diff()
end, { desc = 'Show what the pass of this dump changed' })

vim.api.nvim_create_user_command('MlirPassOrigin', function()
  require('mlir_lsp.passes').origin()
end, { desc = 'Go to the pass that made this op' })

vim.api.nvim_create_user_command('MlirPassRun', function(command)
  require('mlir_lsp.passes').run(command.args)
end, { nargs = '?', desc = 'Run a pass or a pipeline on this IR, and show the diff' })
