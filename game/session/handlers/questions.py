"""Answering a blind player's questions. Asking changes nothing, and is not help."""

from game.games import questions_of
from game.scene.layout import one_picked
from game.scene.questions.question import Situation
from game.session.intents import Ask
from game.session.keyframes import Keyframe
from game.session.prompt import prompt
from game.session.seat_names import describe_hand
from game.session.session_state import Session
from game.session.update import SessionUpdate, current_stage
from game.words import Message, msg, sentences

MAX_NEWS, MAX_SOLITAIRE_NEWS = 3, 2  # In sentences. A solitaire has longer ones.
# Answers are read from a felt of this size, since a small one may leave something out.
ROOMY_FELT = (1180, 760)


def answer(update: SessionUpdate, ask: Ask) -> None:
    for question in questions_of(update.session.game.game_id):
        if question.key == ask.key:
            update.show_note(question.answer(situation_of(update.session, ask.item_key)))


def situation_of(session: Session, item_key: str) -> Situation:
    view = session.keyframe.view if session.is_held else session.view
    width, height = ROOMY_FELT
    stage = current_stage(session)._replace(
        width=width, height=height, text_scale=1, is_large=False
    )
    item = session.frame.scene.find(item_key)
    is_one_card_picked = len(session.picked) == 1 and one_picked(session.picked, "card")
    news = describe_hand(session, MAX_NEWS if view.players > 1 else MAX_SOLITAIRE_NEWS)
    return Situation(
        view=view,
        layout=session.layout,
        scene=Keyframe(view).scene(stage),
        picker=session.picker,
        in_focus=session.picked if is_one_card_picked or not item else item.picks,
        prompt=_whose_turn(session),
        news=news or [msg("The cards as they were dealt.")],
    )


def _whose_turn(session: Session) -> Message:
    view = session.view
    if view.is_hand_over:
        return msg("The game is over.") if view.outcome else msg("The hand is over.")
    turn = msg("{seat:who}’s turn.", seat=view.mover)
    if session.can_act and not session.layout.is_simultaneous and view.players > 1:
        return sentences(turn, session.layout.prompt(view, session.picked))
    return prompt(session) or turn
