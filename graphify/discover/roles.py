"""Tell a project's own source from its tests, vendored code and generated code.

Invariant: a role depends on one file's path and first lines, so no edit changes another's.
"""

import re

_VENDORED_FOLDERS = frozenset(
    {"vendor", "vendored", "_vendor", "_vendored", "third_party", "third-party", "thirdparty",
     "3rdparty", "3rd_party", "node_modules", "bower_components", "site-packages", "pods"}
)  # fmt: skip
# Deeper down, these are ordinary names for a project's own code.
_VENDORED_TOP_FOLDERS = frozenset({"deps", "extern", "external"})

_TEST_FOLDER = re.compile(
    r"(?i:tests?|__tests?__|__mocks__|__fixtures__|test[-_]?(data|suite|cases)|e2e|cypress"
    r"|(unit|integration|functional)[-_]?tests?|.+[-_.]tests)"
    r"|\w*[a-z]Tests|[A-Z].*\.\w*Tests?|(android|common|jvm|js|ios|native|integration)Test"
)
_TEST_TOP_FOLDERS = frozenset({"fixtures", "spec", "specs", "testing", "tb", "testbench"})
_TEST_FILE = re.compile(
    r"test_.+\.(py|rb|c|cc|cpp|lua|jl)|(conftest|tests)\.py|tests\.rs|runtests\.jl"
    r"|.+(_test|_tests|_unittest|-test|\.[Tt]ests?|\.spec|\.test-d|\.cy|\.e2e)\.\w+"
    r"|.+_spec\.(rb|lua)|.+_tb\.s?v|tb_.+\.s?v"
    r"|.+[a-z0-9](Tests?|TestCase)\.(java|kt|scala|cs|swift|php|m|mm)"
)

_GENERATED_FOLDERS = frozenset({"generated", "__generated__", "generated-sources"})
_GENERATED_FILE = re.compile(
    r".+(_pb2|_pb2_grpc|_pb|_grpc_pb|[._]generated|\.(pb|pb\.gw|upb|upbdefs|pbobjc|pbrpc|gen|g"
    r"|freezed|[Dd]esigner))\.(d\.)?\w+|zz_generated.*"
)
_HEAD_BYTES = 2500  # room for a licence above the notice
_MAY_BE_NOTICE = re.compile(rb"generated|do not edit")
# A comment that opens with the notice. Lower case at its start would be the middle of a sentence.
_NOTICE = re.compile(
    rb"^[ \t]*(?:#|//|/\*|\*|--|<!--|<#|;)[ \t#/*!<=-]{0,80}+(?:(?i:warning|note|caution)\W+)?"
    rb"(?:.*@generated\b|.*DO NOT EDIT(?! [A-SU-Z])|auto-generated ?/?>"
    rb"|(?=[A-Z])(?i:do not edit(?: this file|[.!]|$)"
    rb"|th(?:is|e) (?:file|code|module|header) (?:is|was|has been) (?:\w+ly |auto.?)?generated"
    rb"|(?:code |file )?(?:auto.?|automatically )?generated (?:by|from|with|using|code|file)\b"
    rb"|(?:auto.?|automatically )generated\W*$))",
    re.MULTILINE,
)
# A generator holds the notice too, in the template that it fills.
_TEMPLATE_START = re.compile(rb"""[=(]\s*[a-z]{0,2}(\"\"\"|'''|`|#*"\\?\n|<<)""")


def role_of(path: str, text: bytes) -> str:
    """One of "source", "test", "vendored" and "generated"."""
    *folders, name = path.split("/")
    lowered = [folder.lower() for folder in folders]
    if not _VENDORED_FOLDERS.isdisjoint(lowered) or _VENDORED_TOP_FOLDERS.intersection(lowered[:1]):
        return "vendored"
    if _TEST_FILE.fullmatch(name) or _in_test_folder(folders, name):
        return "test"
    if (
        not _GENERATED_FOLDERS.isdisjoint(lowered)
        or _GENERATED_FILE.fullmatch(name)
        or _has_notice(text[:_HEAD_BYTES])
    ):
        return "generated"
    return "source"


def _in_test_folder(folders: list[str], name: str) -> bool:
    if folders and folders[0].lower() in _TEST_TOP_FOLDERS:
        return True
    for depth, folder in enumerate(folders):
        # Inside a Python package, `test` is by custom the helpers that its users test with.
        if folder == "test" and name.endswith(".py") and depth and folders[depth - 1] != "src":
            continue
        if _TEST_FOLDER.fullmatch(folder) or (folder == "spec" and name.endswith((".rb", ".lua"))):
            return True
    return False


def _has_notice(head: bytes) -> bool:
    if not _MAY_BE_NOTICE.search(head.lower()):
        return False
    notice = _NOTICE.search(head)
    return notice is not None and not _TEMPLATE_START.search(head, 0, notice.start())
