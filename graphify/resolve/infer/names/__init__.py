"""What a name means: in scopes, modules, namespaces and included text."""
