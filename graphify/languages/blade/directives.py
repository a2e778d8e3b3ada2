"""The PHP that stands around a directive's arguments.

What includes a view becomes a call of a class that frameworks/php/laravel declares, and rules
there make the edges.
"""

DIRECTIVE = rb"\Illuminate\View\Directive::"
GATE = rb"\Illuminate\Support\Facades\Gate::check("

LOOPS = {b"foreach": b"foreach", b"forelse": b"foreach", b"for": b"for", b"while": b"while"}
CHECKS = frozenset(b"can canany cannot".split())
# Each opens a block that may have an `@else`, and is closed by `@end…`.
CONDITIONS = CHECKS | frozenset(
    b"auth context empty env error guest hassection hasstack if isset once production"
    b" sectionmissing session unless".split()
)
# Those that pass the including view's variables on.
INCLUDES = {
    **dict.fromkeys(b"extends extendsfirst include includefirst includeif".split(), b"includeView"),
    **dict.fromkeys((b"includeunless", b"includewhen"), b"includeWhen"),
}
CALLS = {
    b"component": DIRECTIVE + b"includeComponent(",
    b"componentfirst": DIRECTIVE + b"includeComponent(",
    b"each": DIRECTIVE + b"includeEach(",
    b"includeisolated": DIRECTIVE + b"includeComponent(",
}
# Their arguments are plain expressions.
PLAIN = frozenset(
    b"aware break case checked choice class continue dd disabled dump fragment js json lang method"
    b" prepend prependonce props push pushif pushonce readonly required section selected slot stack"
    b" style switch unset vite yield".split()
)
# They take none.
BARE = frozenset(b"append csrf default overwrite parent show stop".split())
