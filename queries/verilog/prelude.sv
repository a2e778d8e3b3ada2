// Arrays of every kind, and mailboxes.
class queue #(type T);
  function T pop_front(); endfunction
  function T pop_back(); endfunction
endclass
