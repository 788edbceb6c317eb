func.func @f(%x: f32) {
  %r = arith.bitcast %x : f32 to f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = arith.bitcast %x : f32 to i32
  return
}

// -----

func.func @f(%x: f32) {
  %r = arith.bitcast %x : f32 to f64 // error: cast-incompatible
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = arith.bitcast %m : memref<4xf32> to memref<4xi32, 1>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %r = arith.bitcast %v : vector<4xf32> to vector<4xi16> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tf32) {
  %r = arith.bitcast %a : tf32 to i19
  return
}

// -----

func.func @f(%a: tf32) {
  %r = arith.bitcast %a : tf32 to i32 // error: cast-incompatible
  return
}

// -----

func.func @f(%k: i32) {
  %r = arith.extsi %k : i32 to i32 // error: cast-incompatible
  return
}

// -----

func.func @f(%k: i32) {
  %r = arith.extui %k : i32 to i64
  return
}

// -----

func.func @f(%k: i32) {
  %r = arith.trunci %k : i32 to i64 // error: cast-incompatible
  return
}

// -----

func.func @f(%d: f64) {
  %r = arith.extf %d : f64 to f32 // error: cast-incompatible
  return
}

// -----

func.func @f(%a: f16) {
  %r = arith.extf %a : f16 to bf16 // error: cast-incompatible
  return
}

// -----

func.func @f(%x: f32) {
  %r = arith.truncf %x : f32 to f64 // error: cast-incompatible
  return
}

// -----

func.func @f(%k: i32) {
  %r = arith.index_cast %k : i32 to i64 // error: cast-incompatible
  return
}

// -----

func.func @f(%n: index) {
  %r = arith.index_castui %n : index to index // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<4xi8, "e">) {
  %r = arith.extsi %a : tensor<4xi8, "e"> to tensor<4xi32> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<4xi8, "e">) {
  %r = arith.bitcast %a : tensor<4xi8, "e"> to tensor<4xi8> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<4xi8, "e">) {
  %r = arith.sitofp %a : tensor<4xi8, "e"> to tensor<4xf32, "e">
  return
}

// -----

func.func @f(%a: tensor<4xi8, "e">) {
  %r = arith.index_cast %a : tensor<4xi8, "e"> to tensor<4xindex> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<*xi8>) {
  %r = arith.extsi %a : tensor<*xi8> to tensor<*xi32> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<*xi8>) {
  %r = arith.index_cast %a : tensor<*xi8> to tensor<*xindex> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  %r = arith.truncf %a : tensor<*xf32> to tensor<*xf16> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  %r = arith.extf %a : tensor<*xf32> to tensor<*xf64> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  %r = arith.scaling_extf %a, %a : tensor<*xf32>, tensor<*xf32> to tensor<*xf64> // error: cast-incompatible
  return
}

// -----

func.func @f(%a: memref<*xi8>) {
  %r = arith.index_cast %a : memref<*xi8> to memref<*xindex> // error: cast-incompatible
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = arith.index_cast %m : memref<4xf32> to memref<4xindex> // error: cast-incompatible
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %r = arith.bitcast %m : memref<4xf32> to memref<5xi32> // error: cast-incompatible
  return
}

// -----

func.func @f(%x: f32, %d: f64) {
  %r = arith.scaling_extf %x, %d : f32, f64 to f64
  return
}

// -----

func.func @f(%x: f32) {
  %r = arith.scaling_truncf %x, %x : f32, f32 to f64 // error: cast-incompatible
  return
}

// -----

func.func @f(%n: index) {
  %r = arith.bitcast %n : index to i64 // error: cast-incompatible
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %r = arith.bitcast %v : vector<4xf32> to i128 // error: cast-incompatible
  return
}

// -----

func.func @f(%x: f32) {
  %r = arith.sitofp %x : f32 to f32 // error: cast-incompatible
  return
}
