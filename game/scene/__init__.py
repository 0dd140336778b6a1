"""From a view to things placed on the felt, and from what a player picks back to a move."""

from game.scene.geometry import FINGER, TALL, Box
from game.scene.looks import Fan, Look, Rebus, Sign
from game.scene.motion import BLANK, Frame
from game.scene.scene import Item, Picks, Scene, Stage, named
