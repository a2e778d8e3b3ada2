"""Next.js."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Next.js",
    signs=(b"from 'next/", b'from "next/', b"from 'next'", b'from "next"'),
    paths=r"(?:^|/)(?:next\.config\.\w+|(?:app/(?:.*/)?(?:page|route)|pages/(?:_app|index))\.[jt]sx?)$",
    understands="as entry points, what Next.js calls in `app` and `pages`: pages, layouts and the"
    " other special files, route handlers, the functions that fetch data, middleware and"
    " instrumentation",
    limits="`pageExtensions`; a server action is an ordinary function",
)
