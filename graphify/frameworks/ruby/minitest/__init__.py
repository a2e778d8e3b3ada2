"""Minitest, and the test cases that Rails derives from it."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Minitest",
    signs=(b"Minitest::", b"::TestCase", b"::IntegrationTest", b"SystemTestCase"),
    entry_points={"fixture": ("Minitest.Test",)},
    understands="`test_` methods, `setup` and `teardown`; the class around `test` and `it`"
    " blocks; in Rails, `boats(:ark)` gives a `Boat`",
    limits="a block is no symbol, so its calls are those of its class",
)
