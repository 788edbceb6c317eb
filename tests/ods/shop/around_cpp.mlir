func.func @format(%t: tensor<8xf32>, %i: i32) {
  %0 = shop.slice %t [0 : 4, every : 2] {fast} : tensor<8xf32> to tensor<2xf32> loc(unknown)
  %1 = arith.negf %0 : tensor<4xf32> // error: type-mismatch
  %2 = shop.slice %t [0] : tensor<9xf32> to tensor<2xf32> // error: type-mismatch
  %3 = shop.slice %i [0] : i32 to tensor<2xf32> // error: type-constraint
  %4 = shop.slice %missing [0] : tensor<8xf32> to tensor<2xf32> // error: undefined-value
  return
}

func.func @trailing(%f: f32, %i: i32) {
  %0 = shop.bake slowly : i32
  %1 = arith.negf %0 : f32 // error: type-mismatch
  %2 = shop.stir %f with %i : f32 // error: type-mismatch
  %3 = arith.addi %2, %2 : i32 // error: type-mismatch
  %4 = shop.mix %f, %f : (f32, i32) -> i32 // error: type-mismatch
  %5 = arith.negf %4 : f32 // error: type-mismatch
  %6 = shop.bake : !shop.bni // error: unknown-type
  return
}

// Each of these may mean something else.
func.func @unclear(%f: f32, %i: i32) {
  %0 = shop.mix %i : i32
  %1 = arith.negf %0 : f32
  %2 = shop.mix %f into %i : (i32, f32) -> f32
  %3 = shop.reserve : i32
  %4 = arith.negf %3 : f32
  %5 = shop.bake @f : () -> i32
  %6 = func.call_indirect %5() : () -> i32
  return
}
