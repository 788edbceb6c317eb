shop.recipe private @declared(i32) -> f32

shop.recipe @soup(%n: i32 {shop.fresh}) -> f32 attributes {hot} {
  %0 = arith.addf %n, %n : f32 // error: type-mismatch
  %1 = shop.cook @declared(%n) : (i32) -> f32
  %2 = shop.cook @declared(%1) : (f32) -> f32 // error: call-mismatch
  %3 = shop.cook @declared(%n) : (i32) -> i32 // error: call-mismatch
  %4 = shop.cook @nowhere(%n) : (i32) -> f32 // error: undefined-symbol
  %5 = shop.cook @declared(%1) twice : (f32) -> f32
  shop.done %n : i32 // error: return-mismatch
}

shop.recipe @unverified(%n: i32) -> f32 {
  shop.leave %n : i32 // warning: unverified-mismatch
}

shop.recipe @open_sizes(%t: tensor<4xf32>) -> tensor<*xf32> {
  %0 = shop.cook @open_sizes(%t) : (tensor<4xf32>) -> tensor<?xf32>
  shop.done %t : tensor<4xf32>
}

// Its parser supplies `names`.
shop.routine @named(%n: i32) {
  %0 = arith.addf %n, %n : f32 // error: type-mismatch
  shop.done
}

// In another syntax, only the plain arguments are known.
shop.recipe @tied(%n: i32, out %m: i32) -> %n {
  %0 = arith.addf %n, %n : f32 // error: type-mismatch
  %1 = arith.addf %m, %m : f32
  shop.done %1 : f32
}

shop.recipe @dictionary() {hot = true} {
  shop.done
}
