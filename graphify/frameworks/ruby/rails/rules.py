"""Each part of Rails has its rules in a module of its own."""

from graphify.frameworks.ruby.rails import callbacks, controllers, models, views
from graphify.resolve.frameworks.rules import Rules

RULES = Rules()

for _part in models.RULES, callbacks.RULES, controllers.RULES, views.RULES:
    RULES.result.take(_part.result)
    RULES.member.take(_part.member)
    RULES.name.take(_part.name)
    RULES.call.take(_part.call)
    RULES.subtype.take(_part.subtype)
    RULES.file.take(_part.file)
