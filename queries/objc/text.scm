([(translation_unit) (ERROR)] @lexicon (#set! messages))
