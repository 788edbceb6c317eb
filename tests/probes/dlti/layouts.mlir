module attributes {dlti.dl_spec = #dlti.dl_spec<>} {
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[32, 64]> : vector<2xi64>, #dlti.dl_entry<index, 32>, "dlti.endianness" = "big">} {
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[64, 32]> : vector<2xi64>>} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<32> : vector<2xi32>>} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<32> : vector<3xi64>>} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 4>} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} { // error: attribute-constraint
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"a" = 1, "a" = 2>} { // error: invalid-attribute
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"" = 1>} { // error: invalid-attribute
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<i8, dense<[8]> : vector<2xi64>>>} { // error: invalid-literal
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>>} {
}

// -----

module attributes {dlti.dl_spec = 1} { // error: attribute-constraint
}

// -----

module attributes {dlti.other} { // error: attribute-constraint
}

// -----

module attributes {dlti.map = #dlti.map<i32 = 1, "a" = #dlti.map<"b" = 2>>} {
}

// -----

module attributes {dlti.map = 1} { // error: attribute-constraint
}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"size" = 4>>} {
}

// -----

module attributes {dlti.target_system_spec = #dlti.target_system_spec<"CPU" = 4>} { // error: invalid-attribute
}

// -----

module attributes {my.device = #dlti.target_device_spec<i32 = 4>} { // error: invalid-attribute
}

// -----

module attributes {my.layout = #dlti.dl_spec<i32 = 4>} {
}
