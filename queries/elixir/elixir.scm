; Everything in Elixir parses as a call, even `def`, so later patterns override these general ones.

(alias) @expr.path
((identifier) @expr.self (#eq? @expr.self "__MODULE__") (#set! as_type))
(dot left: (_) @object right: (alias) @value) @expr.qualified

((call target: (identifier) @name (arguments)? @arguments (do_block)? @operand) @expr.call
  (#not-match? @name "^(def(p|macrop?|guardp?|np?|delegate|module|protocol|impl|struct|exception|overridable)?|alias|import|require|use|if|unless|case|cond|with|for|try|receive|quote|unquote)$"))
((call target: (dot left: (_) @object right: [(identifier) (string)] @name)
  (arguments) @arguments (do_block)? @operand) @expr.call (#set! static))
((call target: (dot left: [(alias) (dot)] @object right: (identifier) @name) .) @expr.call (#set! static))
(binary_operator left: (_) @first_argument operator: "|>" right: (call) @expr)
(binary_operator left: (_) @first_argument operator: "|>" right: (identifier) @name @expr.call)
(map (struct (_) @callee)) @expr.new

; A capture such as `&run/1` refers to the function, and does not call it.
(unary_operator operator: "&" operand: (binary_operator operator: "/") @unevaluated)
(unary_operator operator: "&" operand: (binary_operator left: (identifier) @use @expr.name operator: "/")
  (#set! as_callee))
(unary_operator operator: "&" operand: (binary_operator
  left: (call target: (dot left: (_) @object right: (_) @name) .) @use @expr.member operator: "/")
  (#set! static) (#set! as_callee))

; Patterns, `%Oven{} = oven`, and typespecs, `@spec heat(t())`, look like calls and make none.
(binary_operator left: (_) @unevaluated operator: ["=" "<-"])
(stab_clause left: (_) @unevaluated)
(stab_clause left: (binary_operator operator: "when" right: (_) @unevaluated.not))
((call target: (identifier) @_name (do_block (stab_clause left: (_) @unevaluated.not))) (#eq? @_name "cond"))
(after_block (stab_clause left: (_) @unevaluated.not))
((call target: (identifier) @_name (arguments . (_) @unevaluated)) (#eq? @_name "match?"))
(unary_operator operator: "@" operand: (call target: (identifier)) @expr.unknown)
((unary_operator operator: "@" operand: (call target: (identifier) @_name) @unevaluated)
  (#any-of? @_name "spec" "type" "typep" "opaque" "callback" "macrocallback"))
(binary_operator operator: "\\\\" right: (_) @unevaluated.not)

; Modules

((call target: (identifier) @_def (arguments . (alias) @name) (do_block) @body) @definition.module
  (#eq? @_def "defmodule") (#set! dotted))
((call target: (identifier) @_def (arguments . (alias) @name) (do_block) @body) @definition.protocol
  (#eq? @_def "defprotocol") (#set! dotted))
((call target: (identifier) @_def (arguments . (alias) @name @base) (do_block) @body) @definition.module
  (#eq? @_def "defimpl") (#set! dotted) (#set! unbound))
((call target: (identifier) @_def (arguments (keywords
  (pair key: (_) @_key value: [(alias) @name (list . (alias) @name)])))) @definition
  (#eq? @_def "defimpl") (#match? @_key "^for:"))
((call (do_block (unary_operator operand: (call target: (identifier) @_name
  (arguments (_ (quoted_content) @doc)))))) @definition (#eq? @_name "moduledoc"))

((call target: (identifier) @_def (do_block
  (unary_operator operator: "@" operand: (call target: (identifier) @_name (arguments . (alias) @base)))))
  (#eq? @_def "defmodule") (#eq? @_name "behaviour") (#set! relation "implements") (#set! nominal))
((call target: (identifier) @_def (do_block (call target: (identifier) @_name (arguments . (alias) @base))))
  (#eq? @_def "defmodule") (#eq? @_name "use") (#set! relation "mixes_in") (#set! nominal))

; Functions

((call target: (identifier) @_def (arguments . [
  (identifier) @name
  (call target: (identifier) @name) @unevaluated
  (binary_operator operator: "when")])) @definition.function
  (#match? @_def "^def(p|macrop?|guardp?|delegate|np?)?$") (#set! signature_end " do"))
((call target: (identifier) @_def (arguments . (binary_operator
  left: [(identifier) @name (call target: (identifier) @name) @unevaluated] operator: "when"))) @definition
  (#match? @_def "^def(p|macrop?|guardp?|delegate|np?)?$"))
((call target: (identifier) @_def) @definition.macro (#match? @_def "^def(macrop?|guardp?)$"))
((call target: (identifier) @_def) @definition (#match? @_def "^def(p|macrop|guardp|np)$") (#set! private))
((call target: (identifier) @_def (arguments . [
  (call (arguments (_) @parameter))
  (binary_operator left: (call (arguments (_) @parameter)) operator: "when")]))
  (#match? @_def "^def(p|macrop?|guardp?|delegate|np?)?$"))
(arguments (binary_operator operator: "\\\\") @parameter (#set! optional))
((unary_operator operand: (call target: (identifier) @_name (arguments (_ (quoted_content) @doc))))
  . (unary_operator)* . (call) @definition (#eq? @_name "doc"))

((call target: (identifier) @_name (arguments . [
  (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "::")
  (binary_operator left: (binary_operator left: (call target: (identifier) @name)) operator: "when")]))
  @definition.function (#any-of? @_name "callback" "macrocallback") (#set! prototype))
((call target: (identifier) @_name (arguments . [
  (binary_operator left: (call (arguments (_) @parameter)) operator: "::")
  (binary_operator left: (binary_operator left: (call (arguments (_) @parameter))) operator: "when")]))
  (#any-of? @_name "callback" "macrocallback"))

((call target: (identifier) @_def (arguments . (call target: (identifier) @name (arguments)? @arguments)
  (keywords (pair key: (_) @_key value: (_) @object)) @expr.call))
  (#eq? @_def "defdelegate") (#match? @_key "^to:") (#set! static))
((call target: (identifier) @_def (arguments (keywords (pair key: (_) @_key value: (atom) @name)) @expr))
  (#eq? @_def "defdelegate") (#match? @_key "^as:") (#set! trim ":"))

; Data. extract/dialects/elixir.py finds the keys of `defstruct` and of maps, and types variables.

((unary_operator operator: "@" operand: (call target: (identifier) @name (arguments . (_) @value)))
  @binding
  (#not-match? @name "^((module|type)?doc|spec|typep?|opaque|(macro|optional_)?callbacks?|impl|behaviour|derive|compile|deprecated|dialyzer|(before|after)_(compile|verify)|on_(definition|load)|external_resource|file|nifs|decorate(_all)?|(module|describe)?tag)$")
  (#set! prefix "@") (#set! constant) (#set! private))
((unary_operator operator: "@" @expr.member operand: (identifier) @name) (#set! prefix "@") (#set! of_self))
((call target: (identifier) @_name (arguments . (_) @value)) @binding
  (#any-of? @_name "defstruct" "defexception") (#set! name "<struct>"))

((call target: (dot left: [(identifier) (call) (access_call) (block)] @object right: (identifier) @name) .)
  @expr.member (#not-eq? @object "__MODULE__"))
((call target: (identifier) @_name (arguments . (call target: (dot) .) @write))
  (#any-of? @_name "put_in" "update_in"))
(map . (map_content (binary_operator left: (_) @value operator: "|"))) @expr.inner
(map_content [(keywords (pair key: (keyword) @name @expr.member))
  (binary_operator operator: "|" right: (keywords (pair key: (keyword) @name @expr.member)))]
  (#set! trim ":"))

; Imports

((call target: (identifier) @_name (arguments . [(alias) (dot right: (alias))] @path)) @import
  (#eq? @_name "alias") (#set! lexical))
((call target: (identifier) @_name (arguments . (dot left: (_) @value right: (tuple) @import_group)))
  (#any-of? @_name "alias" "import" "require"))
((call target: (identifier) @_name (arguments . (dot right: (tuple (alias) @path @import))))
  (#eq? @_name "import") (#set! wildcard))
((call target: (identifier) @_name (arguments . (dot right: (tuple (alias) @path @import))))
  (#eq? @_name "require") (#set! unbound))
((call target: (identifier) @_name (arguments . (dot right: (tuple (alias) @path @import))))
  (#eq? @_name "alias") (#set! lexical))
((call target: (identifier) @_name (arguments . (alias) @path)) @import
  (#any-of? @_name "require" "use") (#set! unbound))
((call target: (identifier) @_name (arguments . (_) @path (keywords (pair key: (_) @_key value: (alias) @alias))))
  @import (#any-of? @_name "alias" "require") (#match? @_key "^as:") (#set! lexical))
((call target: (identifier) @_name (arguments . [(alias) (dot right: (alias))] @path)) @import
  (#eq? @_name "import") (#set! wildcard) (#set! trim ":"))
((call target: (identifier) @_name (arguments . (_) @path
  (keywords (pair key: (_) @_key value: (list (keywords (pair key: (_) @only))))))) @import
  (#eq? @_name "import") (#match? @_key "^only:") (#set! wildcard))
((call target: (identifier) @_name (arguments . (_) @path
  (keywords (pair key: (_) @_key value: (list (keywords (pair key: (_) @hidden))))))) @import
  (#eq? @_name "import") (#match? @_key "^except:") (#set! wildcard))
((call (arguments . (alias) @alias) (do_block
  (call target: (identifier) @_name (arguments . (identifier) @path .)) @import))
  (#eq? @_name "alias") (#eq? @path "__MODULE__") (#set! lexical))

; A module attribute that holds a module, `@store My.Store`, is an alias of it.
((unary_operator operator: "@" operand: (call target: (identifier) @name (arguments . (alias) @path .))) @import
  (#not-match? @name "^(behaviour|impl|derive|before_compile|after_compile|on_definition)$")
  (#set! prefix "@") (#set! lexical) (#set! no_edge))
((unary_operator operator: "@" operand: (identifier) @name) @expr.name (#set! prefix "@") (#set! no_read))
((call target: (dot left: (unary_operator operator: "@") @object right: (identifier) @name) .) @expr.call
  (#set! static))
((call target: (identifier) @_name (arguments . (alias) @object . (atom) @name . (list) @arguments .)) @expr.call
  (#eq? @_name "apply") (#set! trim ":") (#set! static))

; What `use` injects. The `quote` block that `__using__` returns becomes a module with no symbol,
; which the using module inherits. So does that of a function with no parameters, which
; `use Web, :controller` picks by convention.

((call target: (identifier) @_module (arguments . (alias) @owner) (do_block
  (call target: (identifier) @_def (arguments . [(identifier) @name (call target: (identifier) @name) @_using])
    (do_block (call target: (identifier) @_quote (do_block) @definition.module) .))))
  (#eq? @_module "defmodule") (#match? @_def "^def(p|macro)?$") (#eq? @_quote "quote")
  (#match? @_using "^(__using__\\(|\\w+\\(\\)$)") (#set! no_symbol))
((call target: (identifier) @_module (arguments . (alias) @path) (do_block
  (call (do_block (call target: (identifier) @_quote
    (do_block (call target: (identifier) @_name (arguments . (call) @_own)) @import)) .))))
  (#eq? @_module "defmodule") (#eq? @_quote "quote") (#eq? @_name "import")
  (#eq? @_own "unquote(__MODULE__)") (#set! wildcard) (#set! reexport) (#set! no_edge) (#set! trim ":"))
((call (arguments . (alias) @path) (do_block (call (do_block (call (do_block
  (call target: (identifier) @_name (arguments . (call) @_own
    (keywords (pair key: (_) @_key value: (list (keywords (pair key: (_) @only))))))) @import)) .))))
  (#eq? @_name "import") (#eq? @_own "unquote(__MODULE__)") (#match? @_key "^only:") (#set! wildcard))
((call (arguments . (alias) @path) (do_block (call (do_block (call (do_block
  (call target: (identifier) @_name (arguments . (call) @_own
    (keywords (pair key: (_) @_key value: (list (keywords (pair key: (_) @hidden))))))) @import)) .))))
  (#eq? @_name "import") (#eq? @_own "unquote(__MODULE__)") (#match? @_key "^except:") (#set! wildcard))
((call target: (identifier) @_name (arguments . [(alias) (dot right: (alias))] @object) @base @expr.member)
  (#eq? @_name "use") (#set! name "__using__") (#set! relation "") (#set! lookup_inside))
((call target: (identifier) @_name (arguments . (alias) @object . (atom) @name @base @expr.member .))
  (#eq? @_name "use") (#set! trim ":") (#set! relation "") (#set! lookup_inside))
((call target: (identifier) @_quote (do_block (call target: (identifier) @_name
  (arguments . (alias) @path @import .))))
  (#eq? @_quote "quote") (#eq? @_name "alias") (#set! no_edge))
((call target: (identifier) @_quote (do_block (call target: (identifier) @_name (arguments . [
  (dot right: (tuple (alias) @path) @import)
  ((alias) @path @import . (keywords (pair value: (alias) @alias)))]))))
  (#eq? @_quote "quote") (#eq? @_name "alias") (#set! no_edge))
((call target: (identifier) @_quote (do_block (call target: (identifier) @_name
  (arguments . [(alias) (dot)] @path)) @import))
  (#eq? @_quote "quote") (#eq? @_name "import") (#set! reexport))
((call target: (identifier) @_quote (do_block (call target: (identifier) @_name
  (arguments . (call target: (identifier) @base @expr.name (arguments)) .))))
  (#eq? @_quote "quote") (#eq? @_name "unquote") (#set! relation ""))
