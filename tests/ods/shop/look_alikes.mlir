!one = tensor<8xi32, #shop.aisle<1>>
!four = tensor<8xi32, #shop.aisle<4>>

func.func @f(%x: !one, %y: !four, %m: !other.mat<2x3xf32, #map1>) -> !one {
  %0 = arith.addi %x, %x : !four // warning: likely-type-mismatch
  %1 = "shop.stir"(%x, %y) : (!one, !four) -> !one // warning: likely-type-mismatch
  "other.use"(%m) : (!other.mat<2x4xf32, #map1>) -> () // warning: likely-type-mismatch
  "other.use"(%m) : (!other.mat<2x3xf32, #map2>) -> ()
  %2 = arith.addi %x, %x : tensor<8xi32, #shop.aisle< 0x1 >>
  %3 = arith.addi %x, %x : tensor<8xi32, #shop.aisle<first>>
  return %y : !four // warning: likely-type-mismatch
}
