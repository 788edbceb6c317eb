module @m attributes {my.flag, sym_visibility = "private"} {
}

// -----

module attributes {flag} { // error: attribute-prefix
}

// -----

module @m attributes {sym_visibility = "hidden"} { // error: symbol-visibility
}

// -----

module { // error: region-arguments
^bb0(%a: i32):
}

// -----

func.func @f(%x: f32) {
  "builtin.unrealized_conversion_cast"(%x) : (f32) -> () // error: wrong-count
  return
}
