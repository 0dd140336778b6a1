"""From a view to items placed on the felt, and from what a player picks back to a move."""

from game.scene.animation import EMPTY_FRAME, Frame
from game.scene.geometry import CARD_RATIO, MIN_TARGET, Box
from game.scene.icons import Avatar, CardFan, Icon, IconRow
from game.scene.scene import Scene, SceneItem, card_name
from game.scene.stage import Picks, Stage
