"""Extract our own declarations: of a language's standard library, and of a framework."""

from collections.abc import Container, Iterator, Sequence

from graphify.extract.file import extract
from graphify.extract.grammar import read_query_file
from graphify.frameworks.registry import declarations_file, declared_sections, declaring_language
from graphify.languages.registry import written_with
from graphify.model.facts import Facts, encode_facts
from graphify.model.language import Language
from graphify.pipeline.survey import extension_of


def missing_preludes(
    language: Language, frameworks: Sequence[str], known: Container[str]
) -> Iterator[tuple[str, bytes]]:
    """Each with the name to store it by."""
    if language.prelude and language.prelude not in known:
        yield language.prelude, read_prelude(language)
    for id in frameworks:
        if id not in known and declarations_file(id):
            written_in = declaring_language(id)
            if written_in.prelude != language.prelude:  # Kotlin, with declarations in Java
                yield from missing_preludes(written_in, (), known)
            sections = declared_sections(id)
            yield id, encode_facts([(n, _extracted(x, written_in, language)) for n, x in sections])


def read_prelude(language: Language) -> bytes:
    extension = extension_of(language.prelude)
    is_own = extension in language.extensions and not language.paths  # Blade's is plain PHP
    written_in = language if is_own else written_with(extension)
    return encode_facts(_extracted(read_query_file(language.prelude), written_in, language))


def _extracted(text: str, written_in: Language, reader: Language) -> Facts:
    """With the grammar that a worker has loaded for `reader`, if that will do."""
    loaded = (name for name, syntax in written_in.variants.items() if syntax == reader.syntax)
    return extract(text.encode(), written_in, next(loaded, ""))
