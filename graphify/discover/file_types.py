"""What a file's name tells about its text: what it is for, and how its comments are written.

This covers every text file, in languages that are not read too. It only ranks mentions, so a wrong
guess changes their order and loses none.
"""

from typing import NamedTuple

CODE, TEMPLATE, CONFIGURATION = "code", "template", "configuration"
DOCUMENTATION, GENERATED = "documentation", "generated"


class FileType(NamedTuple):
    kind: str
    comments: tuple[
        str, ...
    ] = ()  # an opener and, after a space, its closer or else the line's end
    quotes: tuple[str, ...] = ()
    ignores_case: bool = False


BINARY = frozenset(
    f".{each}"
    for each in """
    7z a aar apk avi avif bmp bz2 class dll docx dylib eot exe flac gif gz heic icns ico jar jpeg
    jpg m4a mo mov mp3 mp4 npy npz o ogg otf parquet pdf png pptx psd pyc so sqlite sqlite3 tgz tif
    tiff ttf war wasm wav webm webp whl woff woff2 xlsx xz zip zst
    """.split()
)

_C, _HASH = ("//", "/* */"), ("#",)
_MARKUP = (
    "<!-- -->",
    "{# #}",
    "{{-- --}}",
    "{{!-- --}}",
    "{{/* */}}",
    "<%# %>",
    "<%-- --%>",
    "@* *@",
)
_DOUBLE, _EITHER = ('"',), ('"', "'")
_LONG = '"""', "'''", *_EITHER

# A key lists extensions, with their dots, and whole names, all in lower case.
_TYPES = {
    ".py .pyi .pyw .ipynb .pyx .pxd .bzl .star .gd .ex .exs .jl": FileType(CODE, _HASH, _LONG),
    ".rb .rake .gemspec .ru .sh .bash .zsh .ksh .fish .pl .pm .r .tcl .awk .nim .cr .coffee .nix"
    " .graphql .gql gemfile rakefile": FileType(CODE, _HASH, _EITHER),
    ".c .h .cc .cpp .cxx .hh .hpp .hxx .m .mm .cu .cs .java .kt .kts .scala .sc .swift .zig .proto"
    " .thrift .sol .prisma .d .glsl .hlsl .metal": FileType(CODE, _C, ('"""', *_EITHER)),
    ".rs .v .sv .vh .svh": FileType(CODE, _C, _DOUBLE),  # `'a` and `8'hff` open no string
    ".js .jsx .mjs .cjs .ts .tsx .mts .cts .go .qml": FileType(CODE, _C, ("`", *_EITHER)),
    ".dart .groovy .gradle": FileType(CODE, _C, _LONG),
    ".php": FileType(CODE, (*_C, "# "), _EITHER),  # `#[Route]` is no comment
    ".lua .luau": FileType(CODE, ("--[[ ]]", "--"), _EITHER),
    ".hs .elm .purs": FileType(CODE, ("{- -}", "--"), _DOUBLE),
    ".clj .cljs .cljc .el .lisp .scm .rkt": FileType(CODE, (";",), _DOUBLE),
    ".erl .hrl": FileType(CODE, ("%",), _DOUBLE),
    ".ml .mli .fs .fsi .fsx": FileType(CODE, ("(* *)", "//"), _DOUBLE),
    ".css .less .scss .sass .styl": FileType(CODE, _C, _EITHER),
    ".ps1 .psm1 .psd1": FileType(CODE, ("<# #>", "#"), _EITHER, ignores_case=True),
    ".sql .plsql .vhd .vhdl .adb .ads": FileType(CODE, ("--", "/* */"), ("'",), ignores_case=True),
    ".vb .vba .vbs .bas": FileType(CODE, ("'",), _DOUBLE, ignores_case=True),
    ".pas .dpr": FileType(CODE, ("//", "{ }"), ("'",), ignores_case=True),
    ".f90 .f95 .f03 .f08": FileType(CODE, ("!",), _EITHER, ignores_case=True),
    ".bat .cmd .cbl .cob .f .f77": FileType(CODE, ignores_case=True),
    ".cmake cmakelists.txt": FileType(CODE, _HASH, _DOUBLE),
    ".ascx .aspx .astro .blade.php .cshtml .eex .ejs .erb .ftl .gohtml .gotmpl .haml .handlebars"
    " .hbs .heex .htm .html .j2 .jade .jbuilder .jinja .jinja2 .jsp .jspx .leex .liquid .marko"
    " .mustache .njk .phtml .pug .razor .slim .svelte .templ .tmpl .tpl .twig .vbhtml .vm .vue"
    " .xaml .xhtml .xsl .xslt": FileType(TEMPLATE, _MARKUP),
    ".yml .yaml .toml .env .conf .properties .tf .tfvars .hcl .mk .service dockerfile makefile"
    " procfile requirements.txt": FileType(CONFIGURATION, _HASH),
    ".ini .cfg": FileType(CONFIGURATION, ("#", ";")),
    ".xml .plist .config .csproj .props .targets .resx .storyboard .xib .svg": FileType(
        CONFIGURATION, ("<!-- -->",)
    ),
    ".json .csv .tsv": FileType(CONFIGURATION),
    ".jsonc .json5": FileType(CONFIGURATION, _C),
    ".md .markdown .mdx .rst .adoc .asciidoc .org .rdoc .pod .tex .txt .po .pot authors changelog"
    " changes contributors copying license news notice readme": FileType(DOCUMENTATION),
    ".lock .lockfile .map .min.js .min.css .sum npm-shrinkwrap.json package-lock.json"
    " package.resolved packages.lock.json pnpm-lock.yaml": FileType(GENERATED),
}
_BY_NAME = {name: type for names, type in _TYPES.items() for name in names.split()}
_SCRIPT = FileType(CODE, _HASH, _EITHER)
_UNKNOWN = FileType(CONFIGURATION)


def file_type(path: str, text: bytes) -> FileType:
    found = named_type(path)
    if found is None:
        return _SCRIPT if text.startswith(b"#!") else _UNKNOWN
    # Django's `templates/mail/reset.txt` is no document.
    is_filled_in = path.endswith(".txt") and (b"{{" in text or b"{%" in text)
    if is_filled_in and not {"templates", "views"}.isdisjoint(path.split("/")):
        return FileType(TEMPLATE, _MARKUP)
    return found


def is_plain_text(path: str) -> bool:
    """Is it a `.txt` file that cannot be a template, and so is no source?"""
    return path[-4:].lower() == ".txt" and "/templates/" not in f"/{path}"


def named_type(path: str) -> FileType | None:
    parts = path.rpartition("/")[2].lower().split(".")
    tails = ("." + ".".join(parts[at:]) for at in range(1, len(parts)))
    # `Dockerfile.dev` and `.env.local` are known by how they begin.
    names = ".".join(parts), *tails, parts[0] or f".{parts[1]}"
    return next((_BY_NAME[name] for name in names if name in _BY_NAME), None)
