"""Each module here adds its rules to the one table."""

from graphify.frameworks.php.laravel import (
    attributes,
    container,
    dispatch,
    entry_points,
    factories,
    policies,
    queries,
    view_data,
    views,
)
from graphify.frameworks.php.laravel.common import RULES

__all__ = [
    "RULES", "attributes", "container", "dispatch", "entry_points", "factories", "policies",
    "queries", "view_data", "views",
]  # fmt: skip
