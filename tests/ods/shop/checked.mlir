func.func private @known(!shop.bin, !shop<bin>, tensor<f32, #shop.aisle<1>>)
func.func private @slip(!shop.bni) // error: unknown-type
func.func private @other(!shop.trolley) // error: unknown-type
#slip = #shop.asile<1> // error: unknown-attribute
#may_be_in_cpp = #shop.discount<1>
#goes_on = #shop.price<3> : i32

func.func @take(%shelf: !shop.shelf<i32>) -> i32 {
  %item = shop.take %shelf : <i32>
  %sum = arith.addf %item, %item : f32 // error: type-mismatch
  return %item : i32
}

func.func @classes(%f: f32, %i: i32, %c: !scales.calibrated, %coin: !bank.i8) {
  shop.weigh %f : f32
  shop.weigh %c : !scales.calibrated
  shop.weigh %i : i32 // error: type-constraint
  shop.pay %coin : i8
  shop.pay %coin : penny
  "shop.pay"(%i) : (i32) -> () // error: type-constraint
  return
}

func.func @braces(%a: i32) {
  shop.order {
    fresh %a : i32,
    frozen %a : i32
  }
  shop.serve {
    till @first(%b: i32) {
      %0 = arith.addi %a, %missing : i32 // error: undefined-value
    }
  }
  return
}
