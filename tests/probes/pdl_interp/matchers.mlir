pdl_interp.func @f(%a: !pdl.range<operation>) {
  pdl_interp.foreach %o : !pdl.operation in %a {
    pdl_interp.continue
  } -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%a: !pdl.range<operation>) {
  pdl_interp.foreach %o : !pdl.value in %a { // error: type-mismatch
    pdl_interp.continue
  } -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%a: !pdl.operation) {
  pdl_interp.switch_operation_name of %a to ["a.b"](^end, ^end) -> ^end // error: switch-cases
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%a: !pdl.operation) {
  pdl_interp.switch_operand_count of %a to dense<[0, 2]> : vector<2xi32>(^end) -> ^end // error: switch-cases
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%a: !pdl.operation) {
  pdl_interp.branch ^end
^end(%b: i32):
  pdl_interp.finalize
}

// -----

func.func @f(%a: !pdl.type, %b: !pdl.value) {
  %r = pdl_interp.create_range %a, %b : !pdl.type, !pdl.value // error: type-relation
  return
}
