irdl.dialect @my {
  irdl.type @t {
  }
  irdl.operation @o {
    %a = irdl.parametric @my::@t<>
    irdl.operands(x: %a)
    irdl.results(y: %a)
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o { // error: irdl-definition
    %a = irdl.any
    irdl.operands(x: %a)
    irdl.results(x: %a)
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(x.y: %a) // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(Xy: %a) // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.type @t {
    %a = irdl.base @t // error: undefined-symbol
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.base @my::@o // error: symbol-kind
  }
}

// -----

irdl.dialect @my {
  irdl.type @t {
    %a = irdl.base "builtin.integer" // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.type @t {
    %a = irdl.base // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.region with size 0 // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(_a: %a) // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(a_: %a)
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(a__b: %a) // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.operands(1a: %a) // error: syntax
  }
}

// -----

irdl.dialect @My { // error: irdl-definition
}

// -----

irdl.dialect @my {
  irdl.type @"!t" {
  }
}

// -----

irdl.dialect @my {
  irdl.type @T { // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.attribute @T { // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @"a.b" { // error: irdl-definition
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o {
    %a = irdl.any
    irdl.attributes {"a" = %a}
  }
}

// -----

irdl.dialect @my {
  irdl.operation @o { // error: irdl-definition
    %a = irdl.any
    irdl.attributes {"a" = %a}
    irdl.attributes {"b" = %a}
  }
}

// -----

irdl.dialect @my {
  irdl.type @t { // error: irdl-definition
    %a = irdl.any
    irdl.parameters(x: %a)
    irdl.parameters(y: %a)
  }
}

// -----

irdl.dialect @my {
  irdl.type @t {
    %a = irdl.any_of() // error: wrong-count
  }
}
