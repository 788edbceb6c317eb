acc.routine @r func(@g) gang
// -----
acc.routine @r func(@g) gang worker // error: acc-construct
// -----
acc.routine @r func(@g) gang seq([#acc.device_type<nvidia>]) // error: acc-construct
