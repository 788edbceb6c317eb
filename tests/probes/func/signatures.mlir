func.func @f(%x: f32) {
  return %x : f32 // error: return-mismatch
}

// -----

func.func @f() -> i32 {
  return // error: return-mismatch
}

// -----

func.func @f() {
  call @f() : () -> ()
  call @g() : () -> () // error: undefined-symbol
  return
}

// -----

func.func @f() {
  %r = call @f() : () -> i32 // error: call-mismatch
  return
}

// -----

func.func @f(%x: f32) {
  call @f(%x, %x) : (f32, f32) -> () // error: call-mismatch
  return
}

// -----

memref.global @g : memref<f32>
func.func @f() {
  call @g() : () -> () // error: symbol-kind
  return
}

// -----

func.func @f() {
  %r = constant @f : () -> ()
  return
}

// -----

func.func @f() {
  %r = constant @f : () -> i32 // error: call-mismatch
  return
}

// -----

func.func @f() // error: symbol-visibility

// -----

func.func public @f() // error: symbol-visibility

// -----

func.func nested @f(%a: i32 {my.flag}) -> (i32 {my.flag})

// -----

func.func private @f() -> (i32 {flag}) // error: attribute-prefix

// -----

func.func private @f() { // error: invalid-block
}

// -----

func.func private @f() attributes {sym_visibility = "private"} // error: syntax

// -----

func.func private @f(i32) attributes {arg_attrs = [{}, {}]} // error: wrong-count

// -----

func.func @f(i32) {
^bb0(%a: i32):
  return
}

// -----

func.func @f(i32) { // error: region-arguments
^bb0(%a: i64):
  return
}

// -----

func.func @f(i32) { // error: region-arguments
  return
}

// -----

"func.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "hidden"}> ({ // error: symbol-visibility
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "f"}> ({ // error: symbol-visibility
}) : () -> ()
