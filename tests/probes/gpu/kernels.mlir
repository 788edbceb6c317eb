module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%x : f32)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index) // error: call-mismatch
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: call-mismatch
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m::@g blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: gpu-kernel
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m::@z blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: undefined-symbol
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @z::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: undefined-symbol
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @f::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: symbol-kind
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
    gpu.func @g() {
      gpu.return
    }
  }
  func.func @f(%n: index, %x: f32) {
    gpu.launch_func @m blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: gpu-kernel
    return
  }
}

// -----

func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %b: !gpu.mma_matrix<8x4xf16, "BOp">, %e: !gpu.mma_matrix<16x4xf16, "COp">) {
  %r = gpu.subgroup_mma_compute %a, %b, %e : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xf16, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<16x8xf16, "AOp">, %b: !gpu.mma_matrix<16x4xf16, "BOp">, %e: !gpu.mma_matrix<16x4xf16, "COp">) {
  %r = gpu.subgroup_mma_compute %a, %b, %e : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<16x4xf16, "BOp"> -> !gpu.mma_matrix<16x4xf16, "COp"> // error: gpu-matrix
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "BOp">, %b: !gpu.mma_matrix<4x4xf16, "AOp">, %e: !gpu.mma_matrix<4x4xf16, "COp">) {
  %r = gpu.subgroup_mma_compute %a, %b, %e : !gpu.mma_matrix<4x4xf16, "BOp">, !gpu.mma_matrix<4x4xf16, "AOp"> -> !gpu.mma_matrix<4x4xf16, "COp"> // error: gpu-matrix
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4xf16, "AOp">) { // error: invalid-type
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf16, "DOp">) { // error: invalid-type
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xbf16, "AOp">) { // error: invalid-type
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf64, "AOp">) {
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xi8, "AOp">) { // error: invalid-type
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xsi32, "AOp">) {
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xui8, "AOp">) {
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) // error: gpu-kernel
  return
}

// -----

func.func @f(%n: index, %k: i32) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) dynamic_shared_memory_size %k module(@a) function(@b) workgroup(%w: memref<4xf32, 3>) private(%p: memref<4xf32, #gpu.address_space<private>>) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  %r = gpu.launch async [] clusters(%c0, %c1, %c2) in (%d0 = %n, %d1 = %n, %d2 = %n) blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) workgroup(%w: f32) { // error: gpu-kernel
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) {
    gpu.yield // error: missing-terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %n, %g1 = %n, %g2 = %n) threads(%t0, %t1, %t2) in (%s0 = %n, %s1 = %n, %s2 = %n) { // error: missing-terminator
  }
  return
}

// -----

gpu.module @m {
  gpu.func @k() workgroup(%w: memref<4xf32, #gpu.address_space<private>>) { // error: gpu-kernel
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%a: f32) -> f32 workgroup(%w: memref<4xf32> {my.flag}) attributes {note} {
    gpu.return %a : f32
  }
}

// -----

gpu.module @m {
  gpu.func @k() -> f32 {
    gpu.return // error: return-mismatch
  }
}

// -----

gpu.module @m {
  gpu.func @k(f32) { // error: syntax
    gpu.return
  }
}

// -----

func.func @f(%n: index) {
  %a = gpu.wait async
  %r, %b = gpu.alloc async [%a] (%n) : memref<?xf32>
  gpu.wait [%b]
  return
}

// -----

func.func @f() {
  gpu.wait async // error: result-count-mismatch
  return
}

// -----

func.func @f() {
  %r = gpu.alloc () : memref<?xf32> // error: wrong-count
  return
}

// -----

func.func @f() {
  %r = gpu.alloc () : memref<4xf32, strided<[?]>> // error: wrong-count
  return
}

// -----

func.func @f(%m: memref<4xf32>, %mm: memref<4x4xf32>) {
  gpu.memcpy %m, %mm : memref<4xf32>, memref<4x4xf32> // error: type-relation
  return
}

// -----

func.func @f() {
  %r = gpu.dynamic_shared_memory : memref<?xi8> // error: type-constraint
  return
}

// -----

func.func @f() {
  %r = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce add %x uniform {
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x { // error: gpu-collective
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce maxsi %x { // error: gpu-collective
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.all_reduce %x { // error: region-arguments
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %d: f64) {
  %r = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield %d : f64 // error: isolated-from-above, yield-mismatch
  } : (f32) -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  %r = gpu.subgroup_reduce maximumf %v cluster(size = 4, stride = 2) : (vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32 // error: gpu-collective
  return
}

// -----

func.func @f(%x: f32) {
  %r, %ok = gpu.rotate %x, 1, 16 : f32
  return
}

// -----

func.func @f(%x: f32) {
  %r, %ok = gpu.rotate %x, 16, 16 : f32 // error: gpu-collective
  return
}

// -----

func.func @f(%x: f32) {
  %r, %ok = gpu.rotate %x, 1, 12 : f32 // error: attribute-constraint
  return
}

// -----

func.func @f(%x: f32) {
  %r = gpu.subgroup_broadcast %x, specific_lane : f32 // error: gpu-collective
  return
}

// -----

func.func @f(%x: f32, %k: i32) {
  %r = gpu.subgroup_broadcast %x, specific_lane %k : f32
  return
}

// -----

func.func @f(%n: index, %x: f32, %v: vector<4xf32>) {
  %r = gpu.warp_execute_on_lane_0(%n)[2] args(%v : vector<4xf32>) -> f32 {
  ^bb0(%a: vector<8xf32>):
    gpu.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<4xf32>) {
  gpu.warp_execute_on_lane_0(%n)[4] args(%v : vector<4xf32>) { // error: warp-distribution
  ^bb0(%a: vector<8xf32>):
  }
  return
}

// -----

func.func @f(%n: index, %v: vector<4xf32>) {
  gpu.warp_execute_on_lane_0(%n)[4] args(%v : vector<4xf32>) { // error: region-arguments
  }
  return
}

// -----

func.func @f(%a: memref<4x4xf16, strided<[8, 2]>>, %n: index) {
  %r = gpu.subgroup_mma_load_matrix %a[%n, %n] {leadDimension = 4 : index} : memref<4x4xf16, strided<[8, 2]>> -> !gpu.mma_matrix<4x4xf16, "AOp"> // error: gpu-matrix
  return
}

// -----

func.func @f(%n: index) {
  %r = gpu.alloc ()[%n] : memref<4xf32, strided<[?]>>
  return
}
