vim.filetype.add({ extension = { mlirbc = 'mlir', ttgir = 'mlir', ttir = 'mlir' } })
