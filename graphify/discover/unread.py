"""Source in languages that Graphify does not read. It is counted, so that no gap is silent."""

from collections import Counter
from collections.abc import Iterable

from graphify.model.graph import Skipped

UNREAD = "in a language that is not read"
NOT_UTF8 = "its name is not valid UTF-8"

_PROGRAMS = """
abap ada adb ads agda ahk apex applescript asm au3 awk bal bas bash bat bicep bzl cairo cbl cfc cfm
cl clj cljc cljs cls cmake cmd cob coffee cpy cr csh csx cu cue cuh d dhall dpr el elm erl f f03
f08 f77 f90 f95 fish fs fsi fsx gd gleam glsl gql gradle graphql groovy gvy hack hcl hlsl hrl hs hx
idr ino jsonnet ksh lean lhs lisp metal ml mli mojo nim nix nu odin pas pl plsql pm pp prg
prisma proto ps purs pxd pyx qml r raku re rego res rkt rmd s sas scm sh sml sol sql star tcl tf
thrift trigger vala vb vba vbs vhd vhdl vim vy wat wgsl zsh
"""
_TEMPLATES_AND_STYLES = """
ascx aspx astro cshtml css eex ejs ftl gohtml gotmpl haml handlebars hbs heex htm html j2 jade
jbuilder jinja jinja2 jsp jspx leex less liquid marko mdx mustache njk pug razor sass scss slim
styl templ tmpl tpl twig vbhtml vm xaml xhtml xsl xslt
"""

EXTENSIONS = frozenset(f".{each}" for each in (_PROGRAMS + _TEMPLATES_AND_STYLES).split())


def count_unread(skipped: Iterable[Skipped]) -> dict[str, int]:
    """Files by extension, the commonest first. Scripts that have none are "other"."""
    names = (each.path.rpartition("/")[2] for each in skipped if each.reason == UNREAD)
    kinds = (
        f".{name.rpartition('.')[2].lower()}" if "." in name[1:] else "other" for name in names
    )
    return dict(Counter(sorted(kinds)).most_common())
