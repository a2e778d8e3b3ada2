"""Invariants of the facts' format that the rest of the engine takes for granted."""

from typing import get_args

from graphify.model import expressions, facts

FIRST_FLAG = list(vars(facts)).index("IS_TYPE")
LAST_FLAG = list(vars(facts)).index("CONSTRUCTOR")


def test_no_two_flags_share_a_bit():
    flags = list(vars(facts).values())[FIRST_FLAG:LAST_FLAG]
    assert all(flag.bit_count() == 1 for flag in flags)
    assert len(set(flags)) == len(flags)


def test_an_update_knows_which_numbers_in_an_expression_are_indexes():
    """One that it took for a plain number could change its meaning unnoticed."""
    plain = {"key", "position", "style", "want"}
    for form in get_args(expressions.Expression):
        for field, kind in form.__annotations__.items():
            if kind in (int, tuple[int, ...]):
                assert field in expressions.OPERAND_FIELDS | {"scope", "definition"} | plain, form
