func.func @f() {
  %r = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  %r = complex.constant [1.0 : f32, 2.0] : complex<f32> // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = complex.constant [1.0] : complex<f64> // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = complex.constant [1 : i32, 2 : i32] : complex<i32>
  return
}

// -----

func.func @f(%k: i32) {
  %r = complex.bitcast %k : i32 to complex<f16>
  return
}

// -----

func.func @f(%k: i32) {
  %r = complex.bitcast %k : i32 to complex<f32> // error: cast-incompatible
  return
}

// -----

func.func @f(%k: i32) {
  %r = complex.bitcast %k : i32 to f32 // error: cast-incompatible
  return
}

// -----

func.func @f(%k: i32) {
  %r = complex.bitcast %k : i32 to i32
  return
}
