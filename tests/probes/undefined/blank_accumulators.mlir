!t = tensor<4x4xf32>
func.func @tensors(%a: !t, %zero: f32, %row: tensor<4xf32>) {
  %e = tensor.empty() : !t
  %z = linalg.fill ins(%zero : f32) outs(%e : !t) -> !t
  %r = linalg.matmul ins(%a, %a : !t, !t) outs(%z : !t) -> !t
  %s = linalg.matmul ins(%a, %a : !t, !t) outs(%e : !t) -> !t // warning: uninitialized-read
  %t = linalg.mul ins(%a, %a : !t, !t) outs(%e : !t) -> !t
  %part = tensor.extract_slice %e[0, 0] [1, 4] [1, 1] : !t to tensor<4xf32>
  %u = linalg.reduce { arith.maximumf } ins(%a : !t) outs(%part : tensor<4xf32>) dimensions = [0] // warning: uninitialized-read
  %copied = bufferization.alloc_tensor() copy(%a) : !t
  %v = linalg.matmul ins(%a, %a : !t, !t) outs(%copied : !t) -> !t
  return
}
// -----
#sum = {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}
func.func @bodies(%a: tensor<4xi32>) {
  %e = tensor.empty() : tensor<i32>
  %r = linalg.generic #sum ins(%a : tensor<4xi32>) outs(%e : tensor<i32>) { // warning: uninitialized-read
  ^bb0(%x: i32, %held: i32):
    %y = arith.muli %x, %held : i32
    linalg.yield %y : i32
  } -> tensor<i32>
  %last = linalg.generic #sum ins(%a : tensor<4xi32>) outs(%e : tensor<i32>) {
  ^bb0(%x: i32, %held: i32):
    %y = arith.muli %x, %x : i32
    linalg.yield %y : i32
  } -> tensor<i32>
  %c0 = arith.constant 0 : index
  %restarted = linalg.generic #sum ins(%a : tensor<4xi32>) outs(%e : tensor<i32>) {
  ^bb0(%x: i32, %held: i32):
    %i = linalg.index 0 : index
    %first = arith.cmpi eq, %i, %c0 : index
    %y = arith.addi %x, %held : i32
    %z = arith.select %first, %x, %y : i32
    linalg.yield %z : i32
  } -> tensor<i32>
  return
}
// -----
!t = tensor<4x4xf32>
!sparse = tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
func.func @carried(%a: !t, %p: i1) {
  %e = tensor.empty() : !t
  %r = affine.for %k = 0 to 4 iter_args(%sum = %e) -> !t {
    %s = linalg.matmul ins(%a, %a : !t, !t) outs(%sum : !t) -> !t // warning: uninitialized-read
    affine.yield %s : !t
  }
  %q = affine.for %k = 0 to 4 iter_args(%sum = %e) -> !t {
    %next = affine.if affine_set<(d) : (d == 0)>(%k) -> !t {
      affine.yield %a : !t
    } else {
      %s = linalg.matmul ins(%a, %a : !t, !t) outs(%sum : !t) -> !t
      affine.yield %s : !t
    }
    affine.yield %next : !t
  }
  %zeros = tensor.empty() : !sparse
  %t = linalg.matmul ins(%a, %a : !t, !t) outs(%zeros : !sparse) -> !sparse
  return
}
// -----
!m = memref<4x4xf32>
func.func private @prepare(memref<?x?xf32>)
func.func @buffers(%a: !m, %zero: f32) {
  %fresh = memref.alloc() : !m
  linalg.matmul ins(%a, %a : !m, !m) outs(%fresh : !m) // warning: uninitialized-read
  linalg.matmul ins(%a, %a : !m, !m) outs(%fresh : !m)
  %filled = memref.alloca() : !m
  linalg.fill ins(%zero : f32) outs(%filled : !m)
  linalg.matmul ins(%a, %a : !m, !m) outs(%filled : !m)
  %lent = memref.alloc() : !m
  %view = memref.cast %lent : !m to memref<?x?xf32>
  call @prepare(%view) : (memref<?x?xf32>) -> ()
  linalg.matmul ins(%a, %a : !m, !m) outs(%lent : !m)
  %late = memref.alloc() : !m
  affine.for %k = 0 to 4 {
    affine.if affine_set<(d) : (d - 1 >= 0)>(%k) {
      linalg.matmul ins(%a, %a : !m, !m) outs(%late : !m)
    }
    linalg.fill ins(%zero : f32) outs(%late : !m)
  }
  return
}
