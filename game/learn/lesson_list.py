"""Every lesson, in the order the Learn page offers them."""

from game.learn.basics import cutting, dealing, shuffling
from game.learn.tricks.circus import demonstration as circus
from game.learn.tricks.fifteen import demonstration as fifteen
from game.words import msg

TRICKS = (circus.LESSON, fifteen.LESSON)
BASICS = (dealing.LESSON, shuffling.LESSON, cutting.CUTTING, cutting.FOR_DEALER)
LESSONS = {lesson.id: lesson for lesson in (*TRICKS, *BASICS)}

HISTORY = (
    msg("Playing cards began in China in the ninth century, more than a thousand years ago."),
    msg("""They travelled west, and reached Europe in the late 1300s. By then they were already much
        like the cards in your pack today."""),
)
