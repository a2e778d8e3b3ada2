"""Devise."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Devise",
    signs=(b"devise :", b"Devise::"),
    indexed_calls=("devise",),
    understands="`current_user` gives the model that says `devise`; its controllers' subclasses",
    limits="a scope that the routes name otherwise than its model",
)
