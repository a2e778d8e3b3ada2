"""Repair Go that its grammar cannot parse."""

from graphify.model.source import Repair

REPAIRS: tuple[Repair, ...] = ()
