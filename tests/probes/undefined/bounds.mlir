func.func @constants(%m: memref<4x?xf32>, %t: tensor<3xf32>, %x: f32) {
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %back = arith.constant -1 : index
  %a = memref.load %m[%c3, %c4] : memref<4x?xf32>
  %b = memref.load %m[%c4, %c3] : memref<4x?xf32> // warning: subscript-out-of-bounds
  memref.store %x, %m[%c3, %back] : memref<4x?xf32> // warning: subscript-out-of-bounds
  %c = memref.atomic_rmw addf %x, %m[%c4, %c4] : (f32, memref<4x?xf32>) -> f32 // warning: subscript-out-of-bounds
  %d = tensor.insert %x into %t[%c3] : tensor<3xf32> // warning: subscript-out-of-bounds
  %e = affine.load %m[4, 0] : memref<4x?xf32> // warning: subscript-out-of-bounds
  return
}
// -----
func.func @by_range(%m: memref<8xf32>, %n: index) {
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %low = arith.andi %n, %c7 : index
  %high = arith.addi %low, %c8 : index
  %maybe = arith.addi %low, %c7 : index
  %a = memref.load %m[%high] : memref<8xf32> // warning: subscript-out-of-bounds
  %b = memref.load %m[%maybe] : memref<8xf32>
  return
}
// -----
func.func @dynamic_sizes(%m: memref<?x?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %rows = memref.dim %m, %c0 : memref<?x?xf32>
  %a = memref.load %m[%rows, %c0] : memref<?x?xf32> // warning: subscript-out-of-bounds
  %b = memref.load %m[%c0, %rows] : memref<?x?xf32>
  %new = memref.alloc(%c4, %n) : memref<?x?xf32>
  %c = memref.load %new[%c4, %c0] : memref<?x?xf32> // warning: subscript-out-of-bounds
  %d = memref.load %new[%c0, %n] : memref<?x?xf32> // warning: subscript-out-of-bounds
  %e = memref.load %new[%n, %c4] : memref<?x?xf32>
  return
}
// -----
func.func @trips(%m: memref<12xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  scf.for %i = %c0 to %c4 step %c1 {
    scf.parallel (%j) = (%c0) to (%c4) step (%c1) {
      %row = arith.muli %i, %c4 : index
      %at = arith.addi %row, %j : index
      %a = memref.load %m[%at] : memref<12xf32> // warning: subscript-out-of-bounds
      %same = arith.subi %row, %row : index
      %b = memref.load %m[%same] : memref<12xf32>
      %open = arith.addi %at, %n : index
      %c = memref.load %m[%open] : memref<12xf32>
    }
  }
  scf.for %i = %c0 to %n step %c1 {
    %before = arith.subi %i, %c1 : index
    %a = memref.load %m[%before] : memref<12xf32> // warning: subscript-out-of-bounds
    %b = memref.load %m[%i] : memref<12xf32>
  }
  return
}
// -----
func.func @affine_trips(%m: memref<8xf32>) {
  affine.for %i = 0 to 1000 {
    %a = affine.load %m[%i mod 9] : memref<8xf32> // warning: subscript-out-of-bounds
    %b = affine.load %m[%i mod 8] : memref<8xf32>
  }
  affine.for %i = 0 to 100 step 4 {
    %a = affine.load %m[%i mod 8 + 3] : memref<8xf32>
    %b = affine.vector_load %m[%i mod 8] : memref<8xf32>, vector<4xf32>
    %c = affine.vector_load %m[%i mod 8 + 1] : memref<8xf32>, vector<4xf32> // warning: subscript-out-of-bounds
  }
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d) -> (d)>(%i) {
      %a = affine.load %m[%i - 1] : memref<8xf32>
      %b = affine.load %m[%i - %j] : memref<8xf32>
      %c = affine.load %m[%i + %j] : memref<8xf32> // warning: subscript-out-of-bounds
    }
  }
  affine.parallel (%i, %j) = (0, 0) to (8, 9) {
    %a = affine.load %m[%i] : memref<8xf32>
    %b = affine.load %m[%j] : memref<8xf32> // warning: subscript-out-of-bounds
  }
  return
}
// -----
func.func @other_loops(%t: tensor<4xf32>, %m: memref<4xf32>) {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  %g = tensor.generate {
  ^bb0(%i: index):
    %x = tensor.extract %t[%i] : tensor<4xf32> // warning: subscript-out-of-bounds
    tensor.yield %x : f32
  } : tensor<5xf32>
  %r = linalg.generic {indexing_maps = [affine_map<(d) -> (d)>], iterator_types = ["parallel"]} outs(%t : tensor<4xf32>) {
  ^bb0(%out: f32):
    %i = linalg.index 0 : index
    %next = arith.addi %i, %c1 : index
    %x = tensor.extract %t[%i] : tensor<4xf32>
    %y = tensor.extract %t[%next] : tensor<4xf32> // warning: subscript-out-of-bounds
    linalg.yield %y : f32
  } -> tensor<4xf32>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c5, %sy = %c1, %sz = %c1) {
    %a = memref.load %m[%tx] : memref<4xf32> // warning: subscript-out-of-bounds
    %b = memref.load %m[%bx] : memref<4xf32>
    gpu.terminator
  }
  return
}
// -----
func.func private @check(index)
func.func @guards(%m: memref<8xf32>, %p: i1, %n: index) {
  %c8 = arith.constant 8 : index
  %c9 = arith.constant 9 : index
  affine.for %i = 0 to 9 {
    scf.if %p {
      %a = memref.load %m[%i] : memref<8xf32>
    }
    affine.if affine_set<(d) : (7 - d >= 0)>(%i) {
      %a = affine.load %m[%i] : memref<8xf32>
    }
  }
  affine.for %i = 0 to 9 {
    %inside = arith.cmpi ult, %i, %c8 : index
    cf.assert %inside, "outside"
    %a = affine.load %m[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 9 {
    func.call @check(%i) : (index) -> ()
    %a = affine.load %m[%i] : memref<8xf32>
  }
  affine.for %i = 0 to 9 {
    "toy.leave_if_done"(%i) : (index) -> ()
    %a = affine.load %m[%i] : memref<8xf32>
  }
  %never = arith.cmpi slt, %c9, %c8 : index
  scf.if %never {
    %a = affine.load %m[100] : memref<8xf32>
  }
  %fits = arith.cmpi slt, %c9, %n : index
  scf.if %fits {
    %a = memref.load %m[%c9] : memref<8xf32>
  }
  scf.if %p {
    %a = memref.load %m[%c9] : memref<8xf32> // warning: subscript-out-of-bounds
  }
  "toy.masked"() ({
    %a = memref.load %m[%c9] : memref<8xf32>
  }) : () -> ()
  cf.cond_br %never, ^dead, ^end
^dead:
  %a = affine.load %m[100] : memref<8xf32>
  cf.br ^end
^end:
  return
}
// -----
func.func @asserted(%m: memref<8xf32>, %n: index) {
  %c9 = arith.constant 9 : index
  %fits = arith.cmpi slt, %c9, %n : index
  %a = memref.load %m[%c9] : memref<8xf32> // warning: subscript-out-of-bounds
  cf.assert %fits, "outside"
  %b = memref.load %m[%c9] : memref<8xf32>
  return
}
// -----
func.func @checked_by_hardware(%m: memref<8xf32, #amdgpu.address_space<fat_raw_buffer>>) {
  %x = affine.load %m[8] : memref<8xf32, #amdgpu.address_space<fat_raw_buffer>>
  return
}
// -----
func.func @slices(%t: tensor<10xf32>, %m: memref<10xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c10 = arith.constant 10 : index
  %none = tensor.extract_slice %t[%c10] [%c0] [1] : tensor<10xf32> to tensor<?xf32>
  %any = tensor.extract_slice %t[%c10] [%n] [1] : tensor<10xf32> to tensor<?xf32>
  %all = tensor.extract_slice %t[%c0] [%c10] [1] : tensor<10xf32> to tensor<?xf32>
  %more = tensor.extract_slice %t[%c0] [%c10] [2] : tensor<10xf32> to tensor<?xf32> // warning: slice-out-of-bounds
  affine.for %i = 0 to 10 step 4 {
    %cut = affine.min affine_map<(d) -> (4, 10 - d)>(%i)
    %long = affine.min affine_map<(d) -> (4, 11 - d)>(%i)
    %a = memref.subview %m[%i] [%cut] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>>
    %b = memref.subview %m[%i] [%long] [1] : memref<10xf32> to memref<?xf32, strided<[1], offset: ?>> // warning: slice-out-of-bounds
    %c = tensor.extract_slice %t[%i] [2] [1] : tensor<10xf32> to tensor<2xf32>
    %d = tensor.insert_slice %c into %t[%i] [2] [2] : tensor<2xf32> into tensor<10xf32> // warning: slice-out-of-bounds
  }
  return
}
// -----
func.func @written(%m: memref<4x8xf32>, %t: tensor<10x10xf32>) {
  %a = affine.load %m[3, 7] : memref<4x8xf32>
  %b = affine.load %m[3, 8] : memref<4x8xf32> // warning: subscript-out-of-bounds
  %c = affine.load %m[-1, 7] : memref<4x8xf32> // warning: subscript-out-of-bounds
  %d = affine.vector_load %m[2, 4] : memref<4x8xf32>, vector<2x4xf32>
  %e = affine.vector_load %m[3, 4] : memref<4x8xf32>, vector<2x4xf32> // warning: subscript-out-of-bounds
  %c9 = arith.constant 9 : index
  %f = tensor.extract_slice %t[1, %c9] [5, 1] [2, 1] : tensor<10x10xf32> to tensor<5x1xf32>
  %g = tensor.extract_slice %t[1, %c9] [5, 2] [2, 1] : tensor<10x10xf32> to tensor<5x2xf32> // warning: slice-out-of-bounds
  return
}
// -----
func.func @dimensions(%t: tensor<?x?xf32>, %u: memref<*xf32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %back = arith.constant -1 : index
  %a = tensor.dim %t, %c1 : tensor<?x?xf32>
  %b = tensor.dim %t, %c2 : tensor<?x?xf32> // warning: dimension-past-rank
  %c = memref.dim %u, %c2 : memref<*xf32>
  %d = memref.dim %u, %back : memref<*xf32> // warning: dimension-past-rank
  return
}
// -----
func.func @transfers(%m: memref<2x6xf32>, %pad: f32, %v: vector<4xf32>, %mask: vector<4xi1>) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = vector.transfer_read %m[%c0, %c2], %pad {in_bounds = [true]} : memref<2x6xf32>, vector<4xf32>
  %b = vector.transfer_read %m[%c0, %c3], %pad {in_bounds = [true]} : memref<2x6xf32>, vector<4xf32> // warning: untrue-in-bounds
  %c = vector.transfer_read %m[%c0, %c3], %pad : memref<2x6xf32>, vector<4xf32>
  %d = vector.transfer_read %m[%c0, %c3], %pad, %mask {in_bounds = [true]} : memref<2x6xf32>, vector<4xf32>
  %e = vector.transfer_read %m[%c2, %c0], %pad : memref<2x6xf32>, vector<4xf32> // warning: subscript-out-of-bounds
  %f = vector.transfer_read %m[%c0, %c3], %pad {in_bounds = [true], permutation_map = affine_map<(i, j) -> (0)>} : memref<2x6xf32>, vector<4xf32>
  vector.transfer_write %v, %m[%c0, %c0] {in_bounds = [true], permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, memref<2x6xf32> // warning: untrue-in-bounds
  vector.mask %mask { vector.transfer_write %v, %m[%c0, %c3] {in_bounds = [true]} : vector<4xf32>, memref<2x6xf32> } : vector<4xi1>
  return
}
// -----
func.func @vectors(%m: memref<6xf32>, %v: vector<4xf32>, %s: vector<[4]xf32>, %p: i1, %x: f32) {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %poison = arith.constant -1 : index
  %a = vector.load %m[%c2] : memref<6xf32>, vector<4xf32>
  vector.store %v, %m[%c4] : memref<6xf32>, vector<4xf32> // warning: subscript-out-of-bounds
  %b = vector.extract %v[%c4] : f32 from vector<4xf32> // warning: subscript-out-of-bounds
  %c = vector.insert %x, %v[%c4] : f32 into vector<4xf32> // warning: subscript-out-of-bounds
  %d = vector.extract %s[%c4] : f32 from vector<[4]xf32>
  %e = vector.extract %v[%poison] : f32 from vector<4xf32>
  %f = vector.extract %v[%c4] : f32 from vector<4xf32>
  %g = arith.select %p, %f, %x : f32
  return
}
