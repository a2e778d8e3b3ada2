; A call or a class's attribute is registered under the template that it names, which can then look
; for the values of its variables.
([(call arguments: (argument_list
    [(string (string_content) @name) (keyword_argument value: (string (string_content) @name))])) @value
  (class_definition body: (block (assignment right: (string (string_content) @name) @value)))] @export
  (#match? @name "^[\\w./-]+\\.(html|j2|jinja2?)$") (#set! prefix "<tag>template:"))
