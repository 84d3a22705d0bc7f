"""A set of rules in plain English, fit to print for the tables."""

from spades_rules.wording.sheet import RuleSection, RuleSheet, describe

__all__ = ["RuleSection", "RuleSheet", "describe"]
