tosa.variable @v = dense<1.0> : tensor<2xf32>
func.func @f(%a: tensor<2xf32>) {
  %0 = tosa.variable_read @v : tensor<2xf32>
  tosa.variable_write @v, %a : tensor<2xf32>
  return
}
// -----
tosa.variable @v = dense<1.0> : tensor<2xf32>
func.func @f(%a: tensor<2xf32>) {
  %0 = tosa.variable_read @v : tensor<2xf16>  // error: tosa-variable
  tosa.variable_write @v, %a : tensor<2xf32>
  return
}
// -----
tosa.variable @v = dense<1.0> : tensor<2xf32>
func.func @f(%a: tensor<2xf32>) {
  %0 = tosa.variable_read @v : tensor<?xf32>
  tosa.variable_write @v, %a : tensor<2xf32>
  return
}
// -----
func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %r = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %a : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %r = tosa.cond_if %c : tensor<i1> -> tensor<?xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %a : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<1xi1>, %a: tensor<2xf32>) {
  %r = tosa.cond_if %c (%x = %a) : tensor<1xi1> (tensor<2xf32>) -> tensor<2xf32> {
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  } else {
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<1xi1>, %a: tensor<2xf32>) {
  %r = tosa.cond_if %c (%x = %a) : tensor<1xi1> (tensor<2xf32>) -> tensor<?xf32> {
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  } else {
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
  %r = tosa.cond_if %c (%x = %a) : tensor<2xi1> (tensor<2xf32>) -> tensor<2xf32> {  // error: tosa-control-flow
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  } else {
  ^b(%x: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^b(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf16> {  // error: tosa-control-flow
    tosa.yield %c : tensor<i1>
  } do {
  ^b(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<?xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^b(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return
}
// -----
func.func @f(%c: tensor<f32>, %a: tensor<2xf32>) {
  %r = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> { // compiler
    tosa.yield %c : tensor<f32>  // error: tosa-control-flow
  } do {
  ^b(%y: tensor<2xf32>):
    tosa.yield %y : tensor<2xf32>
  }
  return
}
