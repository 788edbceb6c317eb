func.func @f(%x: f32, %c: i1) {
  cf.cond_br %c weights([1, 2]), ^a(%x : f32), ^b
^a(%y: f32):
  return
^b:
  return
}

// -----

func.func @f(%x: f32, %d: f64, %c: i1) {
  cf.cond_br %c, ^a(%x : f32), ^a(%d : f64) // error: branch-mismatch
^a(%y: f32):
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c weights([1]), ^a, ^a // error: branch-mismatch
^a:
  return
}

// -----

func.func @f(%c: i1) {
  cf.cond_br %c weights([0, 0]), ^a, ^a // error: branch-mismatch
^a:
  return
}

// -----

func.func @f() {
  cf.br ^a // error: branch-mismatch
^a(%y: f32):
  return
}

// -----

func.func @f(%x: f32, %k: i32) {
  cf.switch %k : i32, [default: ^a(%x : f32), -1: ^b, 2: ^a(%x : f32)]
^a(%y: f32):
  return
^b:
  return
}

// -----

func.func @f(%x: f32, %k: i32) {
  cf.switch %k : i32, [default: ^a, 2: ^a(%x : f32)] // error: branch-mismatch
^a:
  return
}

// -----

func.func @f(%k: i32) {
  cf.switch %k : i32, [default: ^a]
^a:
  return
}

// -----

func.func @f(%k: i32) {
  "cf.switch"(%k)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> () // error: switch-cases
^a:
  return
}

// -----

func.func @f(%k: i32) {
  "cf.switch"(%k)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> () // error: switch-cases
^a:
  return
}
