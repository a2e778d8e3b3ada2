"""Tell the languages that share `.h` and `.m` apart."""

import re

from graphify.languages.c.buffer import Buffer

_ONLY_CPP = (
    rb"::|\b(?:class|namespace|using|virtual|typename|constexpr|explicit)\s+\w|\btemplate\s*<"
    rb"|\b(?:public|private|protected)\s*:|\boperator\s*[^\w\s,;)]|\)\s*(?:const|noexcept)\b"
    rb"|\w&\s+\w|\bconst\s+\w+\s*&|\bstruct\s+\w+\s*(?::|\{[^{}]*\)\s*\{)|\bnullptr\b"
    rb"|BEGIN_NAMESPACE|NAMESPACE_BEGIN"
)


def is_c_header(source: bytes) -> bool:
    return not is_objc_header(source) and not _looks_like_cpp(source)


def _looks_like_cpp(source: bytes) -> bool:
    return re.search(_ONLY_CPP, Buffer(source).code) is not None


def is_objc_header(source: bytes) -> bool:
    if re.search(rb"\n[ \t]*@(?:interface|protocol|class)\b", b"\n" + source):
        return True
    return bool(re.search(rb"#[ \t]*import\b", source)) and not _looks_like_cpp(source)


def is_objc_source(source: bytes) -> bool:
    """MATLAB and Mathematica also use `.m`."""
    return bool(re.search(rb"(?m)^[ \t]*(?:@implementation|#[ \t]*(?:import|include))\b", source))
