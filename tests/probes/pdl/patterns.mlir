pdl.pattern : benefit(1) {
  %a = operation
  %b = result 0 of %a
  %o = operation(%b : !pdl.value)
  rewrite %o {
    erase %a
  }
}

// -----

pdl.pattern : benefit(1) {
  %a = operation // error: pdl-pattern
  %b = result 0 of %a
  %o = operation
  rewrite %o with "r"
}

// -----

pdl.pattern : benefit(1) { // error: pdl-pattern
  %a = operation
  %o = operation
  rewrite %o {
    erase %a
  }
}

// -----

pdl.pattern : benefit(1) {
  %a = type // error: pdl-pattern
  %o = operation
  rewrite %o with "r"
}

// -----

pdl.pattern : benefit(1) {
  %a = type : i32
  %o = operation
  rewrite %o with "r"
}

// -----

pdl.pattern : benefit(1) { // error: pdl-pattern
  rewrite with "r"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o // error: pdl-pattern
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o { // error: pdl-pattern
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o with "r" { // error: pdl-pattern
    erase %o
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %a = attribute // error: pdl-pattern
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %a = operation // error: pdl-pattern
  }
}

// -----

pdl.pattern : benefit(1) { // error: pdl-pattern
  %o = operation
  %a = arith.constant 0 : i32
  rewrite %o with "r"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  %a = apply_native_constraint "c"(%o : !pdl.operation) : !pdl.operation // error: pdl-pattern
  rewrite %o with "r"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %a = type : i32
    %r = range %a, %o : !pdl.type, !pdl.operation // error: type-relation
  }
}

// -----

pdl.pattern : benefit(1) {
  %a = type
  %b = attribute : %a = 1 // error: pdl-pattern
  %o = operation {"b" = %b}
  rewrite %o with "r"
}
