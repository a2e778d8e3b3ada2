"""Make Objective-C parse without running the preprocessor."""

from graphify.languages.c.buffer import blanking, in_place
from graphify.languages.c.directives import directives
from graphify.languages.c.macros import macros
from graphify.languages.c.prepare import APPLE_ENUM, POINTER_ARGUMENT, PRINTFLIKE, SHARED
from graphify.syntax.repairs import Pass, Rewrite, Steps

_ANNOTATIONS = (
    Rewrite(
        "an availability or Swift name attribute",
        example=b"typedef NS_ENUM(int, Size) { SizeSmall NS_SWIFT_NAME(small) = 0 };",
        rule=blanking(
            rb"((?:(?:NS|CF)_(?:SWIFT|AVAILABLE|DEPRECATED|ENUM_)|API_(?:UNAVAIL|AVAIL|DEPREC))\w*"
            rb"\((?:[^()]|\([^()]*\))*\))"
        ),
    ),
    Rewrite(
        "a nullability, ownership or outlet qualifier",
        example=b"@implementation A\n- (void)play:(nullable Track *)track {}\n@end",
        rule=blanking(
            rb"\b(NS_ASSUME_NONNULL_\w+|IBOutlet|IBInspectable|_Null\w+|_Nonnull|__(?:nullable|nonnull"
            rb"|kindof|covariant|contravariant|unused|block|weak|strong|unsafe_unretained"
            rb"|autoreleasing)"
            rb"|(?:nullable|nonnull|null_unspecified)(?= +\w))\b"
        ),
        is_silent=True,
    ),
)

PREPARE: Steps = (
    Pass(
        in_place,
        (
            directives(undefined=b"__cplusplus"),
            PRINTFLIKE,
            POINTER_ARGUMENT,
            *SHARED,
            APPLE_ENUM,
            *_ANNOTATIONS,
            macros(is_cpp=False),
        ),
    ),
)
