-- Types a function as a person would, with the set-up of docs/editors.md, and saves it.
vim.o.completeopt = 'menuone,noselect'
vim.lsp.config('mlir_lsp', {
  on_attach = function(client, buffer)
    vim.lsp.completion.enable(true, client.id, buffer, { autotrigger = true })
  end,
})
vim.lsp.enable('mlir_lsp')
vim.cmd.edit('model.mlir')

-- Neovim reads keys only while no script runs, so this one waits by yielding.
local function await(what, condition)
  local script, deadline = coroutine.running(), vim.uv.now() + 60000
  repeat
    assert(vim.uv.now() < deadline, 'timed out waiting for ' .. what)
    vim.defer_fn(function() coroutine.resume(script) end, 10)
    coroutine.yield()
  until condition()
end

local keys_read = 0
vim.on_key(function(_, typed)
  keys_read = keys_read + (typed ~= '' and 1 or 0)
end)

local function is_idle()
  return next(vim.lsp.get_clients()[1].requests) == nil
end

local function press(key)
  local before = keys_read
  vim.api.nvim_input(key)
  await(key, function() return keys_read > before and is_idle() end)
end

local lists_asked = 0
vim.api.nvim_create_autocmd('LspRequest', {
  callback = function(event)
    lists_asked = lists_asked + (event.data.request.method == 'textDocument/completion' and 1 or 0)
  end,
})

-- Neovim asks for a list a moment after the key, and a late list would undo a choice.
local function type(characters)
  for character in characters:gmatch('.') do
    local before, is_open = lists_asked, vim.fn.pumvisible() == 1
    local asks = vim.fn.mode() == 'i' and character:find(is_open and '[%w. ]' or '[%%@. ]')
    press(character == '<' and '<lt>' or character)
    await('a list after ' .. character, function() return not asks or (lists_asked > before and is_idle()) end)
  end
end

local function accept(label)
  await(label, function()
    local first = vim.fn.pumvisible() == 1 and vim.fn.complete_info({ 'matches' }).matches[1]
    return first and first.abbr == label
  end)
  press('<C-n>')
  press('<C-y>')
end

local function complete(label)
  press('<C-x><C-o>')
  accept(label)
end

local function fill_in(...)
  for _, value in ipairs({ ... }) do
    await('a placeholder', function() return vim.fn.mode() == 's' end)
    type(value)
    press('<Tab>')
  end
end

local function session()
  await('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
  type('Gofunc.func @f(%in: tensor<4xf32>, %n: index) -> tensor<4xf32> {')
  press('<CR>')
  type('  %one = arith.constant 1 : i32')
  press('<CR>')
  type('%two = arith.addi %one, %one : ')
  accept('i32')
  press('<CR>')
  type('%x = arith.consta')
  accept('arith.constant')
  fill_in('2.0', 'f32')
  press('<CR>')
  type('%y = call @')
  accept('@scale')
  fill_in('%x', '%n')
  press('<CR>')
  type('%full = linalg.fill ins(%y ')
  accept(': f32')
  type(') outs(%in : ')
  accept('tensor<4xf32>')
  type(') ')
  accept('-> tensor<4xf32>')
  press('<CR>')
  type('retu')
  complete('return')
  await('a placeholder', function() return vim.fn.mode() == 's' end)
  press('<Tab>')
  press('<CR>')
  press('<C-d>')
  type('}')
  press('<Esc>')
end

coroutine.wrap(function()
  local finished, problem = pcall(session)
  if not finished then
    io.stderr:write(problem, '\n', text(), '\n', vim.inspect(vim.fn.complete_info({ 'mode', 'pum_visible' })))
    os.exit(1)
  end
  vim.cmd('silent write | quitall')
end)()
