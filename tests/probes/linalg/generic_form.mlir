func.func @f(%m: memref<4xf32>) {
  "linalg.sub"(%m, %m) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
#id = affine_map<(d) -> (d)>
func.func @f(%m: memref<4xf32>) {
  "linalg.elementwise"(%m, %m) <{indexing_maps = [#id, #id], kind = #linalg.elementwise_kind<exp>, operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
#id = affine_map<(d) -> (d)>
func.func @f(%m: memref<4xf32>) {
  "linalg.elementwise"(%m, %m) <{kind = #linalg.elementwise_kind<exp>, operandSegmentSizes = array<i32: 1, 1>}> ({ // error: linalg-maps
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }) : (memref<4xf32>, memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4x4xf32>) {
  "linalg.tanh"(%a, %b, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({ // error: linalg-shape
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>, memref<4x4xf32>, memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<5xf32>) {
  "linalg.tanh"(%a, %b, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({ // error: linalg-shape
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>, memref<5xf32>, memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%a: memref<4xf32>, %b: memref<4xf32>) {
  "linalg.tanh"(%a, %b, %a) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x : f32
  }) {linalg.memoized_indexing_maps = []} : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  return
}
