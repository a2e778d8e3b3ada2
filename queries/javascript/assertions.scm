; TypeScript's type assertion, `<T>value`, which the grammar with JSX lacks.
(type_assertion (type_arguments (_) @type) (expression) @value) @expr.cast
