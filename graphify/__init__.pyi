# What type checkers see of the names that __init__.py loads lazily.
from graphify.api import *  # noqa: F403
