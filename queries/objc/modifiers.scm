((instance_variables "{" @modifier) @within (#set! visibility "protected"))
((instance_variables (_ (visibility_specification "@private")) @modifier) @within (#set! visibility "private"))
((instance_variables (_ (visibility_specification "@protected")) @modifier) @within
  (#set! visibility "protected"))
((instance_variables (_ (visibility_specification ["@public" "@package"])) @modifier) @within
  (#set! visibility "public"))
