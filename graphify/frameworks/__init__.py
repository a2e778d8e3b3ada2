"""A folder for each framework, inside one for its family of languages.

See docs/adding-a-framework.md.
"""
