"""Value flow: a second stratum, for the calls whose target no declaration settles.

`gather/` turns one file into constraints, with the evaluator's help. `solve/` finds which values
reach each node of the whole project, and needs nothing but those constraints. Its edges never feed
the evaluator.
"""
