---@type vim.lsp.Config
return {
  cmd = { 'mlir-lsp', 'serve' },
  filetypes = { 'mlir' },
  root_markers = { 'mlir-lsp.toml', '.git', 'pyproject.toml' },
  -- Sent at once, so that the first diagnostics already follow the settings.
  before_init = function(params, config)
    params.initializationOptions = config.init_options or vim.tbl_get(config, 'settings', 'mlirLsp')
  end,
}
