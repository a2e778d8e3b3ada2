"""Subpath patterns and conditions: package.json's `exports` and `imports`, tsconfig's `paths`."""

from collections.abc import Collection, Iterator

from graphify.languages.formats import Table, table

_DEEPEST = 8
# Conditions for the same code in another form, unlike `browser`. If `"default": "./dist/a.js"`
# is not in the repository, then `"development": "./src/a.ts"` may be.
_OTHER_FORMS = ("import", "require", "module", "types", "development", "production")


def subpaths(exports: object) -> Table:
    """`"exports": "./a.js"` is short for `{".": "./a.js"}`."""
    return table(exports) if any(key[:1] == "." for key in table(exports)) else {".": exports}


def mapped(
    patterns: Table, specifier: str, conditions: Collection[str] = (), *, longest_key: bool = False
) -> list[str]:
    """The targets of the key that is exact, or else has most before its `*`.

    Of two such keys Node takes the longer, and TypeScript the first.
    """
    key, middle = specifier, "*"
    if key not in patterns:
        fitting = [each for each in patterns if _fits(each, specifier)]
        if not fitting:
            return []
        key = max(fitting, key=lambda each: (each.index("*"), len(each) * longest_key))
        before, _, after = key.partition("*")
        middle = specifier[len(before) : len(specifier) - len(after)]
    targets = list(_targets(patterns[key], conditions, 0, other_forms=False))
    if None in targets:  # `null` keeps a subpath private
        del targets[targets.index(None) :]
    elif conditions:
        targets += _targets(patterns[key], conditions, 0, other_forms=True)
    return [each.replace("*", middle) for each in dict.fromkeys(targets) if each]


def _fits(key: str, specifier: str) -> bool:
    before, star, after = key.partition("*")
    return bool(star) and specifier.startswith(before) and specifier[len(before) :].endswith(after)


def _targets(
    value: object, conditions: Collection[str], depth: int, *, other_forms: bool
) -> Iterator[str | None]:
    """In the order in which they are written."""
    if isinstance(value, dict):
        value = [
            each
            for key, each in value.items()
            if key in conditions or (other_forms and (key in _OTHER_FORMS or "source" in key))
        ]
    if isinstance(value, list) and depth < _DEEPEST:
        for each in value:
            yield from _targets(each, conditions, depth + 1, other_forms=other_forms)
    elif value is None or isinstance(value, str):
        yield value
