tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    tt.reduce.return %a : f32
  }) : (tensor<4x8xf32>) -> tensor<4xf32>
  tt.return
}
// -----
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#cut = #ttg.slice<{dim = 1, parent = #tile}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({
    ^bb0(%a: f32, %b: f32):
      tt.reduce.return %a : f32
    }) : (tensor<16x16xf32, #tile>) -> tensor<16xf32, #cut>
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.scan"(%x) <{axis = 0 : i32, reverse = true}> ({
  ^bb0(%a: f32, %b: f32):
    tt.scan.return %a : f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.map_elementwise"(%x) <{pack = 2 : i32}> ({
  ^bb0(%a: f32, %b: f32):
    tt.map_elementwise.return %b, %a : f32, f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.reduce"(%x) <{axis = 0 : i32}> ({ // error: type-relation
  ^bb0(%a: f32, %b: f32):
    tt.reduce.return %a : f32
  }) : (tensor<4x8xf32>) -> tensor<4xf32>
  tt.return
}
// -----
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #tile>) {
    %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({ // error: type-relation
    ^bb0(%a: f32, %b: f32):
      tt.reduce.return %a : f32
    }) : (tensor<16x16xf32, #tile>) -> tensor<16xf32, #row>
    tt.return
  }
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.scan"(%x) <{axis = 2 : i32, reverse = true}> ({ // error: type-relation
  ^bb0(%a: f32, %b: f32):
    tt.scan.return %a : f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({ // error: region-arguments
  ^bb0(%a: f32):
    tt.reduce.return %a : f32
  }) : (tensor<4x8xf32>) -> tensor<4xf32>
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.reduce"(%x) <{axis = 1 : i32}> ({ // compiler
  ^bb0(%a: f32, %b: f32):
    tt.reduce.return %a, %b : f32, f32 // error: yield-mismatch
  }) : (tensor<4x8xf32>) -> tensor<4xf32>
  tt.return
}
// -----
tt.func @f(%x: tensor<4x8xf32>) {
  %0 = "tt.map_elementwise"(%x) <{pack = 3 : i32}> ({ // error: attribute-constraint
  ^bb0(%a: f32, %b: f32):
    tt.map_elementwise.return %b, %a : f32, f32
  }) : (tensor<4x8xf32>) -> tensor<4x8xf32>
  tt.return
}
// -----
tt.func private @half(%x: f32 {tt.divisibility = 16 : i32}) -> f32 attributes {noinline = true} {
  tt.return %x : f32
}
tt.func public @kernel(%x: f32) {
  %0 = tt.call @half(%x) : (f32) -> f32
  tt.return
}
// -----
tt.func @f(%x: f32) -> i32 {
  tt.return %x : f32 // error: return-mismatch
}
// -----
tt.func @f(%x: f32) {
  %0 = tt.call @f(%x) : (f32) -> f32 // error: call-mismatch
  tt.return
}
// -----
tt.func @f(%x: f32) {
  tt.call @g(%x) : (f32) -> () // error: undefined-symbol
  tt.return
}
// -----
tt.func @f(i32) // error: symbol-visibility
