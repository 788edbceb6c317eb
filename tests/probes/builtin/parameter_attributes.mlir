func.func private @f(i32 {llvm.noalias}) // error: attribute-constraint

// -----

func.func private @f(memref<f32> {llvm.noalias})

// -----

func.func private @f(!llvm.ptr {llvm.noalias})

// -----

func.func private @f(!llvm.ptr {llvm.noalias = true}) // error: attribute-constraint

// -----

func.func private @f(!llvm.ptr {llvm.align}) // error: attribute-constraint

// -----

func.func private @f(!llvm.ptr {llvm.byval = i32})

// -----

func.func private @f(f32 {llvm.signext}) // error: attribute-constraint

// -----

func.func private @f(index {llvm.signext})

// -----

func.func private @f(i32 {llvm.noundef = 1}) // error: attribute-constraint

// -----

func.func @f(%a: tensor<f32> {bufferization.writable = true}) {
  return
}

// -----

func.func @f(%a: tensor<f32> {bufferization.writable = 1}) { // error: attribute-constraint
  return
}

// -----

func.func @f(%a: tensor<f32> {bufferization.access = "read"}) {
  return
}

// -----

func.func @f(%a: tensor<f32> {bufferization.access = "all"}) { // error: attribute-constraint
  return
}

// -----

func.func private @f() -> (i32 {llvm.nonnull}) // error: attribute-constraint

// -----

func.func private @f(vector<4xf32> {llvm.byval = i32}) // error: attribute-constraint

// -----

func.func private @f(vector<4x!llvm.ptr> {llvm.align = 4}) // error: attribute-constraint

// -----

func.func private @f(vector<4x4xf32> {llvm.align = 4})

// -----

func.func private @f(vector<4xi8> {llvm.signext}) // error: attribute-constraint
