; `<T>value`, which cannot be written beside JSX.
(type_assertion (type_arguments (_) @type) (expression) @value) @expr.cast
