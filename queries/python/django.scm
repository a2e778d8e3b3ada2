; `os.environ.setdefault("DJANGO_SETTINGS_MODULE", "shop.settings")` registers the settings module.
([(call arguments: (argument_list . (string (string_content) @name)
     . (string . (string_start) . (string_content) @value @expr.module . (string_end)) .))
  (assignment left: (subscript subscript: (string (string_content) @name))
    right: (string . (string_start) . (string_content) @value @expr.module . (string_end)))] @export
  (#eq? @name "DJANGO_SETTINGS_MODULE") (#match? @value "^\\w[\\w.]*$") (#set! prefix "<tag>") (#set! no_edge))
