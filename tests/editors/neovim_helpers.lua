-- Loaded before each script.
function wait(what, condition)
  assert(vim.wait(60000, condition, 10), 'timed out waiting for ' .. what)
end

function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n')
end

function go_to(pattern)
  vim.cmd('normal! gg')
  assert(vim.fn.search(pattern) > 0, pattern .. ' is not in the file')
end

function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end
