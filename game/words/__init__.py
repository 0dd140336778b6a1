"""What players read. A message is put into the current language only when it is shown."""

from game.words.common import GameWords, HouseRuleWords
from game.words.message import (
    ContextMessage,
    Message,
    Text,
    cause_of,
    commas,
    msg,
    plural,
    sentences,
)
from game.words.reason import Reason, ReasonTemplate
