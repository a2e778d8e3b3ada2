"""The names by which a template's facts ask for what only the whole project can tell.

No source can spell them. Angular's rules give them their values.
"""

from graphify.model.facts import REGISTERED

# A free name is one of these, and after a space what it is about.
COMPONENT = "<component>"  # the one whose template the file is
ELEMENT = "<element>"  # its description
PIPE = "<pipe>"  # its name
REFERENCE = "<reference>"  # the `ngForm` of `#form="ngForm"`, or "", and a description
EVENT = "<event>"  # its name, and a description
HOST_LISTENER = "<host>"  # the method that `host: { "(click)": "open()" }` calls

# Exports, each of a class and of the string that the rest of the key is taken from.
BY_TEMPLATE = REGISTERED + "Angular template "  # the file's name
BY_SELECTOR = REGISTERED + "Angular selector "  # a word that every matching element has
BY_PIPE = REGISTERED + "Angular pipe "
