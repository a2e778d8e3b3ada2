; `os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")` registers the settings module.
([(call arguments: (argument_list . (string (string_content) @name)
     . (string . (string_start) . (string_content) @value @expr.module . (string_end)) .))
  (assignment left: (subscript subscript: (string (string_content) @name))
    right: (string . (string_start) . (string_content) @value @expr.module . (string_end)))] @export
  (#eq? @name "DJANGO_SETTINGS_MODULE") (#match? @value "^\\w[\\w.]*$") (#set! prefix "<tag>") (#set! no_edge))

; `home = ForeignKey(Harbour)` is registered under the names among its arguments, so that
; `boat_set` is found with no search of all models.
((class_definition body: (block (assignment right: (call
   function: [(identifier) @_field (attribute attribute: (_) @_field)]
   arguments: (argument_list [(identifier) @name (attribute attribute: (_) @name)
     (string (string_content) @name) (call function: (identifier) @name)
     (keyword_argument value: [(identifier) @name (attribute attribute: (_) @name)
       (string (string_content) @name) (call function: (identifier) @name)])])) @value) @export))
  (#match? @_field "(ForeignKey|OneToOneField|ManyToManyField)$") (#set! prefix "<tag>relation:"))

; `class Boats(Manager.from_queryset(BoatQuerySet))` has the methods of both.
(class_definition superclasses: (argument_list (call
  function: (attribute object: (_) @base attribute: (_) @_name)
  arguments: (argument_list . (_) @base))) (#eq? @_name "from_queryset"))

; `~Q(idle=True)` is still that condition.
((unary_operator operator: "~" argument: (call function: (_) @_name) @value) @expr.inner
  (#any-of? @_name "Q" "models.Q"))
