"""A folder for each language, and beside them the modules that several languages share.

A language's files have the same names for the same jobs, and it has only those that it needs:

    __init__.py      its `Language`, in `LANGUAGES`
    policy.py        how it behaves
    hashing.py       what counts as code, for fingerprints
    modules.py       where an import leads
    build.py         which project compiles a file
    doc_comments.py  the types that it writes in comments
    prepare.py       edits to every file, before it is parsed
    repairs.py       edits to a file that still has errors

What a family shares is in the folder of the language that the others follow: `c`, `java`,
`javascript`, or `typescript` for Astro, Svelte and Vue.
"""
