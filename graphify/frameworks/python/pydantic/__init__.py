"""Pydantic."""

from graphify.model.framework import Framework

FRAMEWORK = Framework(
    name="Pydantic",
    signs=(b"pydantic", b"sqlmodel"),
    entry_points={
        "lifecycle method": (
            "pydantic.BaseModel.model_post_init",
            "pydantic.computed_field",
            "pydantic.field_serializer",
            "pydantic.field_validator",
            "pydantic.model_validator",
            "pydantic_settings.BaseSettings.settings_customise_sources",
        )
    },
    understands="validators and serializers, and the fields that they name; the models that"
    " `model_validate`, `model_copy`, `TypeAdapter` and version 1's methods give; the fields in"
    " `update`, `include` and `exclude`",
    limits="making a model is no call of its validators; aliases; `create_model`",
)
