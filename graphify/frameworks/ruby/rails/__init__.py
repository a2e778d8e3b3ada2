"""Ruby on Rails."""

from graphify.model.framework import Framework

DELIVERING = "deliver", "deliver_later", "deliver_now"
RENDERING = "render", "render_to_string"

FRAMEWORK = Framework(
    name="Rails",
    signs=(
        b"ActionCable::",
        b"ActionController::",
        b"ActionMailer::",
        b"ActiveJob::",
        b"ActiveModel::",
        b"ActiveRecord::",
        b"ActiveSupport::Concern",
        b"< ApplicationController",
        b"< ApplicationJob",
        b"< ApplicationMailer",
        b"< ApplicationRecord",
    ),
    paths=r"(?:^|/)app/(?:views/.*\.erb|helpers/.*_helper\.rb)$",
    entry_points={
        "job": ("ActiveJob.Base.perform",),
        "lifecycle method": (
            "ActionCable.Channel.Base",
            "ActionCable.Connection.Base",
            "ActiveModel.Validator",
            "ActiveModel.EachValidator",
        ),
        "listener": ("ActionMailbox.Base.process",),
        "command": ("ActiveRecord.Migration",),
    },
    indexed_calls=("has_many", "has_one", "helper", "helper_method", *DELIVERING, *RENDERING),
    understands="finders, relations, scopes, associations, enums and attributes, also where a"
    " query names them; callbacks, filters, validations and validators; concerns; jobs and"
    " mailers; actions, also in a test's `get :show`; ERB views, partials and layouts, with"
    " their helpers, locals and instance variables",
    limits="columns are no symbols; a callback is a reference from its class, and not a call"
    " from `save`; custom inflections; `draft?` and `build_owner` on a receiver of unknown type;"
    " a template's computed name",
)
