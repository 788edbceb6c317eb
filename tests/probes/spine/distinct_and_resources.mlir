#a = distinct[18446744073709551615]<>
// -----
#a = distinct[18446744073709551616]<> // error: invalid-attribute
// -----
#a = distinct[-1]<> // error: invalid-attribute
// -----
#a = [distinct[0]<1>, distinct[0]<1 : i64>]
// -----
#a = [distinct[0]<1>, distinct[0]<2>] // error: invalid-attribute
// -----
"toy.op"() {a = distinct[0]<>} : () -> ()
"toy.op"() {a = distinct[0]<unit>} : () -> ()
// -----
"toy.op"() {a = distinct[0]<>} : () -> ()
"toy.op"() {a = distinct[0]<"x">} : () -> () // error: invalid-attribute
// -----
"toy.op"() {a = distinct[0]<dense<1> : tensor<2xi8>>, b = distinct[0]<dense<[1, 1]> : tensor<2xi8>>} : () -> ()
// -----
#a = dense<((1.0, 2.0), (3.0, 4.0))> : tensor<4xf32>
// -----
#a = dense<(1.0, 2.0, 3.0)> : tensor<4xf32> // error: invalid-literal
// -----
#a = dense<((1.0))> : tensor<4xf32> // error: invalid-literal
// -----
#a = dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>
// -----
#a = dense<[((1.0, 2.0), 5.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>> // error: invalid-literal
// -----
{-# dialect_resources: {builtin: {a: "0x0400000001"}} #-}
// -----
{-# dialect_resources: {builtin: {a: "0x0300000001"}} #-} // error: syntax
// -----
{-# dialect_resources: {builtin: {"a b": "0x0400000001"}} #-}
// -----
{-# dialect_resources: {arith: {"a b": "0x0400000001"}} #-} // error: syntax
// -----
{-# dialect_resources: {"builtin": {"a b": "0x0400000001"}} #-} // error: syntax
// -----
{-# external_resources: {tool: {a: true}} #-}
// -----
{-# external_resources: {tool: {a: true,}} #-} // error: syntax
