#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32>) {
  sparse_tensor.convert %a : tensor<4x8xf32> to tensor<4x?xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32>) {
  sparse_tensor.convert %a : tensor<4x8xf32> to tensor<1x?xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32>) {
  sparse_tensor.convert %a : tensor<4x8xf32> to tensor<?x?xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32>) {
  sparse_tensor.convert %a : tensor<4x8xf32> to tensor<f32, #CSR>  // error: invalid-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<f32>) {
  sparse_tensor.convert %a : tensor<f32> to tensor<4x?xf32, #CSR>  // error: sparse-type
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32>) {
  sparse_tensor.convert %a : tensor<4x8xf32> to tensor<4x?xf32, #SLICE>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.positions %a {level = 1 : index} : tensor<4x8xf32, #CSR> to memref<?xindex>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.positions %a {level = 1 : index} : tensor<4x8xf32, #CSR> to memref<?xf32>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.positions %a {level = 1 : index} : tensor<4x8xf32, #CSR> to memref<1xindex>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.positions %a {level = -1 : index} : tensor<4x8xf32, #CSR> to memref<?xindex>  // error: sparse-level
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>) {
  sparse_tensor.positions %a {level = 1 : index} : tensor<?x8xf32, #CSR> to memref<?xindex>
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x8xf32, #COO> to memref<?xi32, strided<[?], offset: ?>>
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x8xf32, #COO> to memref<?xf32, strided<[?], offset: ?>>  // error: sparse-type
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x8xf32, #COO> to memref<1xi32, strided<[?], offset: ?>>  // error: sparse-type
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x8xf32, #COO> to memref<i32, strided<[?], offset: ?>>  // error: invalid-type
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = -1 : index} : tensor<4x8xf32, #COO> to memref<?xi32, strided<[?], offset: ?>>  // error: sparse-level
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<?x8xf32, #COO>) {
  sparse_tensor.coordinates %a {level = 0 : index} : tensor<?x8xf32, #COO> to memref<?xi32, strided<[?], offset: ?>>
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates_buffer %a : tensor<4x8xf32, #COO> to memref<?xi32>
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates_buffer %a : tensor<4x8xf32, #COO> to memref<?xf32>  // error: sparse-type
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x8xf32, #COO>) {
  sparse_tensor.coordinates_buffer %a : tensor<4x8xf32, #COO> to memref<1xi32>  // error: sparse-type
  return
}
// -----
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<?x8xf32, #COO>) {
  sparse_tensor.coordinates_buffer %a : tensor<?x8xf32, #COO> to memref<?xi32>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.coordinates_buffer %a : tensor<4x8xf32, #CSR> to memref<?xi32>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.values %a : tensor<4x8xf32, #CSR> to memref<?xf32>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.values %a : tensor<4x8xf32, #CSR> to memref<?xf16>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.values %a : tensor<4x8xf32, #CSR> to memref<1xf32>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>) {
  sparse_tensor.values %a : tensor<?x8xf32, #CSR> to memref<?xf32>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  %i = arith.constant 1 : index
  sparse_tensor.lvl %a, %i : tensor<4x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  %i = arith.constant -1 : index
  sparse_tensor.lvl %a, %i : tensor<4x8xf32, #CSR>  // error: sparse-level
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>) {
  %i = arith.constant 1 : index
  sparse_tensor.lvl %a, %i : tensor<?x8xf32, #CSR>
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #SLICE>) {
  sparse_tensor.slice.offset %a at 1 : tensor<4x8xf32, #SLICE>
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #SLICE>) {
  sparse_tensor.slice.offset %a at -1 : tensor<4x8xf32, #SLICE>  // error: sparse-level
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #SLICE>) {
  sparse_tensor.slice.offset %a at 1 : tensor<?x8xf32, #SLICE>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>) {
  sparse_tensor.slice.offset %a at 1 : tensor<4x8xf32, #CSR>  // error: sparse-level
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #CSR>, tensor<2x8xf32> to tensor<6x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #CSR>, tensor<2x8xf32> to tensor<1x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #CSR>, tensor<2x8xf32> to tensor<?x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<4x8xf32, #CSR>, tensor<2x8xf32> to tensor<6x1xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = -1 : index} : tensor<4x8xf32, #CSR>, tensor<2x8xf32> to tensor<6x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<?x8xf32, #CSR>, tensor<2x8xf32> to tensor<6x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?xindex>, %b: tensor<2x8xf32>) {
  sparse_tensor.concatenate %a, %b {dimension = 0 : index} : tensor<?xindex>, tensor<2x8xf32> to tensor<6x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: tensor<5xindex>, %c: tensor<6xindex>, %v: tensor<6xf32>) {
  sparse_tensor.assemble (%p, %c), %v : (tensor<5xindex>, tensor<6xindex>), tensor<6xf32> to tensor<4x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: tensor<5xindex>, %c: tensor<6xindex>, %v: tensor<6xf32>) {
  sparse_tensor.assemble (%p, %c), %v : (tensor<5xindex>, tensor<6xindex>), tensor<6xf32> to tensor<4x8xf16, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: tensor<5xindex>, %c: tensor<6xindex>, %v: tensor<6xf32>) {
  sparse_tensor.assemble (%p, %c), %v : (tensor<5xindex>, tensor<6xindex>), tensor<6xf32> to tensor<?x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: tensor<5xi8>, %c: tensor<6xindex>, %v: tensor<6xf32>) {
  sparse_tensor.assemble (%p, %c), %v : (tensor<5xi8>, tensor<6xindex>), tensor<6xf32> to tensor<4x8xf32, #CSR>  // error: sparse-type
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: tensor<?xindex>, %c: tensor<6xindex>, %v: tensor<6xf32>) {
  sparse_tensor.assemble (%p, %c), %v : (tensor<?xindex>, tensor<6xindex>), tensor<6xf32> to tensor<4x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %v: memref<?xf32>, %f: memref<?xi1>, %d: memref<?xindex>, %i: index) {
  sparse_tensor.compress %v, %f, %d, %i into %a[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x8xf32, #CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>, %v: memref<?xf32>, %f: memref<?xi1>, %d: memref<?xindex>, %i: index) {
  sparse_tensor.compress %v, %f, %d, %i into %a[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<?x8xf32, #CSR>
  return
}
// -----
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%a: tensor<4x8xf32, #BSR>, %v: memref<?xf32>, %f: memref<?xi1>, %d: memref<?xindex>, %i: index) {
  sparse_tensor.compress %v, %f, %d, %i into %a[%i] : memref<?xf32>, memref<?xi1>, memref<?xindex>, tensor<4x8xf32, #BSR>  // error: sparse-level
  return
}
// -----
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index) {
  %r:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #BSR : index, index, index, index
  return
}
// -----
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index) {
  %r:4 = sparse_tensor.crd_translate dim_to_lvl [%i] as #BSR : index, index, index, index  // error: sparse-level
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%i: index) {
  %r:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #CSR : index, index, index, index  // error: sparse-level
  return
}
// -----
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%a: tensor<4x6xf32, #BSR>) {
  sparse_tensor.number_of_entries %a : tensor<4x6xf32, #BSR>
  return
}
// -----
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%a: tensor<?x6xf32, #BSR>) {
  sparse_tensor.number_of_entries %a : tensor<?x6xf32, #BSR>
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %r = sparse_tensor.binary %a, %b : f32, i32 to f32 overlap = {
  ^b(%x: f32, %y: i32):
    sparse_tensor.yield %x : f32
  } left = identity right = {
  ^b(%y: i32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %r = sparse_tensor.binary %a, %b : f32, i32 to f16 overlap = {  // error: sparse-region
  ^b(%x: f32, %y: i32):
    sparse_tensor.yield %x : f32
  } left = identity right = {
  ^b(%y: i32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
func.func @f(%a: f32, %b: i32) {
  %r = sparse_tensor.binary %a, %b : f32, i32 to f32 overlap = {  // error: sparse-region
  ^b(%x: f32, %y: f32):
    sparse_tensor.yield %x : f32
  } left = identity right = {
  ^b(%y: i32):
    sparse_tensor.yield %a : f32
  }
  return
}
// -----
func.func @f(%a: f32) {
  %c = arith.constant 1.0 : f32
  %r = sparse_tensor.unary %a : f32 to f32 present = {
  ^b(%x: f32):
    sparse_tensor.yield %x : f32
  } absent = {
    sparse_tensor.yield %c : f32
  }
  return
}
// -----
func.func @f(%a: f32) {
  %r = sparse_tensor.reduce %a, %a, %a : f32 {
  ^b(%x: f32, %y: f32):
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: f32) {
  %r = sparse_tensor.reduce %a, %a, %a : f32 {  // error: sparse-region
  ^b(%x: f32, %y: f16):
    sparse_tensor.yield %x : f32
  }
  return
}
// -----
func.func @f(%a: f32, %t: i1) {
  %r = sparse_tensor.select %a : f32 {
  ^b(%x: f32):
    sparse_tensor.yield %t : i1
  }
  return
}
// -----
func.func @f(%a: f32, %t: i1) {
  %r = sparse_tensor.select %a : f32 {  // error: sparse-region
  ^b(%x: f16):
    sparse_tensor.yield %t : i1
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %r = sparse_tensor.foreach in %a init(%z) : tensor<4x8xf32, #CSR>, i32 -> i32 do {
  ^b(%i: index, %j: index, %v: f32, %s: i32):
    sparse_tensor.yield %s : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %r = sparse_tensor.foreach in %a init(%z) : tensor<4x8xf32, #CSR>, i32 -> f32 do {  // error: sparse-region
  ^b(%i: index, %j: index, %v: f32, %s: i32):
    sparse_tensor.yield %s : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %r = sparse_tensor.foreach in %a init(%z) : tensor<4x8xf32, #CSR>, i32 -> i32 do {  // error: sparse-region
  ^b(%i: f32, %j: index, %v: f32, %s: i32):
    sparse_tensor.yield %s : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>, %z: i32) {
  %r = sparse_tensor.foreach in %a init(%z) : tensor<?x8xf32, #CSR>, i32 -> i32 do {
  ^b(%i: index, %j: index, %v: f32, %s: i32):
    sparse_tensor.yield %s : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %s = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<4x8xf32, #CSR> -> !sparse_tensor.iter_space<#CSR, lvls = 0>
  %r = sparse_tensor.iterate %it in %s at(%c) iter_args(%x = %z) : !sparse_tensor.iter_space<#CSR, lvls = 0 to 1> -> i32 {
    %t = sparse_tensor.extract_iteration_space %a at %it lvls = 1 to 2 : tensor<4x8xf32, #CSR>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#CSR, lvls = 1>
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %s = sparse_tensor.extract_iteration_space %a lvls = 1 : tensor<4x8xf32, #CSR> -> !sparse_tensor.iter_space<#CSR, lvls = 0>  // error: sparse-level
  %r = sparse_tensor.iterate %it in %s at(%c) iter_args(%x = %z) : !sparse_tensor.iter_space<#CSR, lvls = 0 to 1> -> i32 {
    %t = sparse_tensor.extract_iteration_space %a at %it lvls = 1 to 2 : tensor<4x8xf32, #CSR>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#CSR, lvls = 1>
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %s = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<4x8xf32, #CSR> -> !sparse_tensor.iter_space<#CSR, lvls = 0>
  %r = sparse_tensor.iterate %it in %s at(%c) iter_args(%x = %z) : !sparse_tensor.iter_space<#CSR, lvls = 0 to 1> -> i32 {
    %t = sparse_tensor.extract_iteration_space %a at %it lvls = 0 to 2 : tensor<4x8xf32, #CSR>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#CSR, lvls = 1>  // error: sparse-level
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x8xf32, #CSR>, %z: i32) {
  %s = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<4x8xf32, #CSR> -> !sparse_tensor.iter_space<#CSR, lvls = 0>
  %r = sparse_tensor.iterate %it in %s at(%c) iter_args(%x = %z) : !sparse_tensor.iter_space<#CSR, lvls = 0 to 1> -> i32 {
    %t = sparse_tensor.extract_iteration_space %a at %it lvls = 1 to 5 : tensor<4x8xf32, #CSR>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#CSR, lvls = 1>  // error: sparse-level
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x8xf32, #CSR>, %z: i32) {
  %s = sparse_tensor.extract_iteration_space %a lvls = 0 : tensor<?x8xf32, #CSR> -> !sparse_tensor.iter_space<#CSR, lvls = 0>
  %r = sparse_tensor.iterate %it in %s at(%c) iter_args(%x = %z) : !sparse_tensor.iter_space<#CSR, lvls = 0 to 1> -> i32 {
    %t = sparse_tensor.extract_iteration_space %a at %it lvls = 1 to 2 : tensor<?x8xf32, #CSR>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#CSR, lvls = 1>
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.iter_space<#CSR, lvls = 0>, %z: i32) {
  %r = sparse_tensor.coiterate (%s, %s) at(%c) iter_args(%x = %z) : (!sparse_tensor.iter_space<#CSR, lvls = 0>, !sparse_tensor.iter_space<#CSR, lvls = 0>) -> i32
  case %i, _ {
    sparse_tensor.yield %x : i32
  }
  case %i, %j {
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.iter_space<#CSR, lvls = 0>, %z: i32) {
  %r = sparse_tensor.coiterate (%s, %s) at(%c) iter_args(%x = %z) : (!sparse_tensor.iter_space<#CSR, lvls = 0>, !sparse_tensor.iter_space<#CSR, lvls = 0>) -> i32  // error: sparse-region
  case %i, _ {
    sparse_tensor.yield %x : i32
  }
  case %i {
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.iter_space<#SLICE, lvls = 0>, %z: i32) {
  %r = sparse_tensor.coiterate (%s, %s) at(%c) iter_args(%x = %z) : (!sparse_tensor.iter_space<#SLICE, lvls = 0>, !sparse_tensor.iter_space<#SLICE, lvls = 0>) -> i32
  case %i, _ {
    sparse_tensor.yield %x : i32
  }
  case %i, %j {
    sparse_tensor.yield %x : i32
  }
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>) {
  sparse_tensor.storage_specifier.get %s lvl_sz at 1 : !sparse_tensor.storage_specifier<#CSR>
  return
}
// -----
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>) {
  sparse_tensor.storage_specifier.get %s lvl_sz at -1 : !sparse_tensor.storage_specifier<#CSR>  // error: sparse-level
  return
}
// -----
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#SLICE>) {
  sparse_tensor.storage_specifier.get %s lvl_sz at 1 : !sparse_tensor.storage_specifier<#SLICE>
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {
  return
}
// -----
func.func @f(%a: tensor<?x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton(soa)), posWidth = 1, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 1.0 : f32}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i) -> (j : compressed(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {  // error: invalid-affine
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : singleton(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : dense(nonunique, nonordered), i : singleton(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : compressed(soa)), posWidth = 32, crdWidth = 8, explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>>) {
  return
}
// -----
func.func @f(%a: tensor<?x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>>) {
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[-1, 4])}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>>) {  // error: invalid-attribute
  return
}
// -----
func.func @f(%a: tensor<4x8xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : batch, j mod 4 : structured[2, 4])}>>) {  // error: invalid-attribute
  return
}
