"""The step that the rule pages of games of asking share."""

from game.learn.lesson_script import Brief, Part, RuleStep
from game.words import msg

# The pictures are of ranks that every short pack has.
COLLECT_SETS = RuleStep(
    msg("The aim"),
    msg("Collect sets. A set is all four cards of one rank."),
    "5C 5D 5H 5S | QC QD QH QS",
    tuple(msg("A set of {rank:ranks}", rank=rank) for rank in "5Q"),
    briefs=[Brief(Part.TURN)],
)
