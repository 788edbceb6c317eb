func.func @f() {
  %r = arith.constant 1 : ui8 // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = arith.constant dense<1> : tensor<2xsi32>
  return
}

// -----

func.func @f() {
  %r = arith.constant dense<[1, 2]> : vector<[2]xi32> // error: invalid-constant
  return
}

// -----

func.func @f() {
  %r = arith.constant dense<[1, 1]> : vector<[2]xi32>
  return
}

// -----

func.func @f() {
  %r = arith.constant "one" : i32 // error: invalid-constant
  return
}

// -----

func.func @f(%c: i1, %t: tensor<4xf32>) {
  %r = arith.select %c, %t, %t {note} : tensor<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xi1>, %v: vector<4xf32>) {
  %r = arith.select %a, %v, %v : vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xi1>, %t: tensor<4xf32>) {
  %r = arith.select %a, %t, %t : vector<4xi1>, tensor<4xf32> // error: type-relation
  return
}

// -----

func.func @f(%a: vector<[4]xi1>, %v: vector<4xf32>) {
  %r = arith.select %a, %v, %v : vector<[4]xi1>, vector<4xf32> // error: type-relation
  return
}

// -----

func.func @f(%a: tensor<4xi1>, %b: tensor<4xf32, "e">) {
  %r = arith.select %a, %b, %b : tensor<4xi1>, tensor<4xf32, "e"> // error: type-relation
  return
}
