vim.filetype.add({ extension = { mlirbc = 'mlir', ttgir = 'mlir', ttir = 'mlir' } })

local function capture(path, buffer)
  return require('mlir_lsp.passes').detect(path, buffer)
end

vim.filetype.add({ pattern = { ['.*%.log'] = capture, ['.*%.txt'] = capture } })
