include "ShopBase.td"

class Shop_Op<string name, list<Trait> traits = []> : Op<Shop, name, traits>;

def Shop_TakeOp : Shop_Op<"take", [TypesMatchWith<"an item of the shelf", "shelf", "item",
                                   "::llvm::cast<ShelfType>($_self).getType()">]> {
  let arguments = (ins Shop_Shelf:$shelf);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}

def Shop_WeighOp : Shop_Op<"weigh"> {
  let arguments = (ins AnyTypeOf<[AnyFloat, Type<And<[
      CPred<"::llvm::isa<::scales::CalibratedType>($_self)">, CPred<"isLegal($_self)">]>>]>:$load);
  let assemblyFormat = "$load attr-dict `:` type($load)";
}

def Shop_PayOp : Shop_Op<"pay"> {
  let arguments = (ins Type<CPred<"::llvm::isa<::bank::CoinType>($_self)">, "a coin",
                            "::bank::CoinType">:$coin);
  let assemblyFormat = "$coin attr-dict `:` type($coin)";
}

def Shop_OrderOp : Shop_Op<"order"> {
  let arguments = (ins Variadic<AnyType>:$items);
  let assemblyFormat = "`{` custom<Items>($items, type($items)) `}` attr-dict-with-keyword";
}

def Shop_ServeOp : Shop_Op<"serve", [NoTerminator]> {
  let regions = (region VariadicRegion<AnyRegion>:$tills);
  let hasCustomAssemblyFormat = 1;
}
