func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (3 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-shape
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-shape
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-shape
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-maps
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-maps
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel", "reduction"]} // error: linalg-maps
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} // error: attribute-constraint
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) { // compiler
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-body
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} // error: linalg-body
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f64):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %d : f64 // error: linalg-yield
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield // error: linalg-yield
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %i = linalg.index 1 : index // error: linalg-dimensions
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<4xf32>, %d: f64) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : memref<4xf32>) outs(%y : memref<4xf32>) {
  ^bb0(%a: f32, %b: f32):
    %n = arith.negf %a : f32 // error: missing-terminator
  }
  return
}
// -----
func.func @f() {
  %i = linalg.index 0 : index // error: wrong-parent
  return
}
// -----
func.func @f() {
  scf.execute_region {
    linalg.yield // error: wrong-parent
  }
  return
}
// -----
func.func @f(%a0: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>], iterator_types = ["parallel", "parallel"]} outs(%a0 : memref<4xf32>) { // error: linalg-maps
  ^bb0(%a: f32):
    linalg.yield %a : f32
  }
  return
}
// -----
func.func @f(%a0: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a0 : memref<4xf32>) {} // error: linalg-body
  return
}
