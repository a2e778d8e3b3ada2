"""unittest."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="unittest",
    signs=(b"unittest", b"TestCase"),
    entry_points={"lifecycle method": ("unittest.TestCase", "unittest.IsolatedAsyncioTestCase")},
    understands="the tests of a `TestCase`, its mixins' too; `setUp` and its kin; `load_tests`",
    limits="a case whose base is a library's that is not declared; the target of `patch`",
)
