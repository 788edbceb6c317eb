func.func @f(%x: f32) {
  %a, %b = async.execute -> !async.value<f32> {
    async.yield %x : f32
  }
  %e = async.execute [%a] (%b as %y: !async.value<f32>) {
    async.yield
  }
  %z = async.await %b : !async.value<f32>
  return
}

// -----

func.func @f(%d: f64) {
  %a, %b = async.execute -> !async.value<f32> { // compiler
    async.yield %d : f64 // error: yield-mismatch
  }
  return
}

// -----

func.func @f() {
  %a, %b = async.execute -> !async.value<f32> { // error: invalid-block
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

// -----

func.func @f() {
  %a = async.execute { // error: invalid-block
  }
  return
}

// -----

func.func @f(%x: f32) {
  %a = async.execute {
    %b = arith.addf %x, %x : f32 // error: missing-terminator
  }
  return
}
