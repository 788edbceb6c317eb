func.func @f(%index: index, %f64: f64) {
  %m = memref.alloc(%index) : memref<?xf64>
  %n = arith.constant 1 : index
  %r:2 = sparse_tensor.push_back %index, %m, %f64, %n : index, memref<?xf64>, f64, index
  return
}
// -----
func.func @f(%index: index, %f64: f64) {
  %m = memref.alloc(%index) : memref<?xf64>
  %n = arith.constant 0 : index
  %r:2 = sparse_tensor.push_back %index, %m, %f64, %n : index, memref<?xf64>, f64, index // error: sparse-type
  return
}
// -----
func.func @f() {
  %m = memref.alloc() : memref<8xindex>
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %m {perm_map = affine_map<(i, j) -> (j, i)>} : memref<8xindex>
  return
}
// -----
func.func @f() {
  %m = memref.alloc() : memref<8xindex>
  %n = arith.constant 5 : index
  sparse_tensor.sort quick_sort %n, %m {perm_map = affine_map<(i, j) -> (j, i)>} : memref<8xindex> // error: sparse-type
  return
}
// -----
func.func @f() {
  %m = memref.alloc() : memref<8xindex>
  %n = arith.constant 4 : index
  sparse_tensor.sort quick_sort %n, %m {perm_map = affine_map<(i, j) -> (i, i)>} : memref<8xindex> // error: sparse-type
  return
}
