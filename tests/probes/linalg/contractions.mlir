func.func @f(%a0: memref<2x2xf32>, %a1: memref<2x2xf32>, %a2: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (n, m)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2x2xf32>) outs(%a2 : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2x2xf32>, %a2: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2xf32>, memref<2x2xf32>) outs(%a2 : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2xf32>, %a2: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2xf32>) outs(%a2 : memref<2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2x2xf32>, %a2: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2x2xf32>) outs(%a2 : memref<2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2x2x2xf32>, %a2: memref<2x2x2xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, k)>, affine_map<(b, m, n, k) -> (b, n, k)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2x2x2xf32>) outs(%a2 : memref<2x2x2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2x2x2xf32>, %a1: memref<2x2x2xf32>, %a2: memref<2x2x2xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (m, b, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>] ins(%a0, %a1 : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a2 : memref<2x2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%a0: memref<2x2x2xf32>, %a1: memref<2x2x2xf32>, %a2: memref<2x2x2xf32>) {
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%a0, %a1 : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a2 : memref<2x2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2x2xf32>, %a2: memref<2x2xf32>) {
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, k)>, affine_map<(b, m, n, k) -> (k, n)>, affine_map<(b, m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2x2xf32>) outs(%a2 : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf32>, %a2: memref<2x2xf32>) {
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (k)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2xf32>, memref<2xf32>) outs(%a2 : memref<2x2xf32>)
  return
}
// -----
func.func @f(%a0: memref<2x2xf32>, %a1: memref<2xf32>, %a2: memref<2x2xf32>) {
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a0, %a1 : memref<2x2xf32>, memref<2xf32>) outs(%a2 : memref<2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%a0: memref<2xf32>, %a1: memref<2xf32>, %a2: memref<2x2xf32>) {
  linalg.contract indexing_maps = [affine_map<(m, n) -> (m)>, affine_map<(m, n) -> (n)>, affine_map<(m, n) -> (m, n)>] ins(%a0, %a1 : memref<2xf32>, memref<2xf32>) outs(%a2 : memref<2x2xf32>) // error: linalg-maps
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<f32>) {
  "linalg.dot"(%x, %x, %y) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    %n = arith.negf %a : f32
    %p = arith.mulf %n, %b : f32
    %s = arith.addf %p, %c : f32
    linalg.yield %s : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}
// -----
func.func @f(%x: memref<4xf32>, %y: memref<f32>) {
  "linalg.dot"(%x, %x, %y) <{operandSegmentSizes = array<i32: 2, 1>}> ({ // error: linalg-body
  ^bb0(%a: f32, %b: f32, %c: f32):
    %n = arith.negf %a : f32
    %p = arith.mulf %n, %a : f32
    %s = arith.addf %p, %c : f32
    linalg.yield %s : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}
