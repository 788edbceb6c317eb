func.func @f(%d: f64) {
  %a, %b = async.execute -> !async.value<f32> {
    async.yield %d : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f() {
  %a, %b = async.execute -> !async.value<f32> { // error: yield-mismatch
  }
  return
}

// -----

func.func @f(%a: !async.token) {
  %r = "async.await"(%a) : (!async.token) -> f32 // error: type-relation
  return
}

// -----

async.func @f(%x: f32) -> (!async.token, !async.value<f32>) {
  %r:2 = call @f(%x) : (f32) -> (!async.token, !async.value<f32>)
  return %x : f32
}

// -----

async.func @f() -> !async.value<f32> {
  return // error: return-mismatch
}

// -----

async.func private @f() -> f32 // error: type-constraint

// -----

async.func private @f() // error: type-constraint

// -----

async.func @f() -> !async.token // error: symbol-visibility

// -----

func.func @f() {
  %r = async.call @f() : () -> !async.token // error: symbol-kind
  return
}
