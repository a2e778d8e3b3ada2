"""Django REST framework."""

from graphify.model.framework import Framework

_ACTIONS = "create", "destroy", "list", "partial_update", "retrieve", "update"
_WITH_HOOKS = """
    views.APIView views.GenericAPIView serializers.Field serializers.Serializer
    permissions.BasePermission permissions.BaseAuthentication permissions.BaseFilterBackend
    permissions.BaseThrottle
"""

FRAMEWORK = Framework(
    name="Django REST framework",
    signs=(b"rest_framework",),
    entry_points={
        "handler": (
            "rest_framework.decorators.action",
            "rest_framework.decorators.api_view",
            *(f"rest_framework.views.APIView.{each}" for each in _ACTIONS),
        ),
        "lifecycle method": tuple(f"rest_framework.{each}" for each in _WITH_HOOKS.split()),
    },
    understands="the fields that serializers and views list, `source`, and method fields; the"
    " model of `get_object`, `get_queryset` and `save`; actions, `validate_FIELD`, and the hooks"
    " of views, serializers and permissions",
    limits="what `get_serializer` gives; the keys of `validated_data`",
)
