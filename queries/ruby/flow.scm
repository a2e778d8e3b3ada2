((hash_key_symbol) @expr.literal (#set! name "Symbol") (#set! has_text))
(element_reference object: (_) . (_) @item .) @expr
(assignment left: (element_reference) @store right: (_) @value)
(operator_assignment left: (element_reference) @store operator: "||=" right: (_) @value)
; `oven.door = door` sets the `@door` behind an `attr_accessor`.
((assignment left: (_ receiver: (_) @store method: (_) @piece) right: (_) @value) (#set! prefix "@"))
