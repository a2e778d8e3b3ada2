"""Turn one file's bytes into facts. `file.py` runs these steps in order:

1. Parse, and run the queries: `parsing`, `grammar`, `matches`.
2. Nest the definitions and blocks: `scope_tree`.
3. Bind every name: `imports`, `declarations`, `variables`, `bases`, `narrowing`.
4. Lower syntax to expressions, with local variables replaced by their values: `lowering/`.
5. Emit the records: `definitions`, `data`, `decorators`, `references`.
6. Add what macros call and expand to: `macros/`.

What only one language needs is in `dialects/`. `tokens` and `fingerprints` hash code for notes.
"""
