"""The switch for reading aloud, wherever it is offered."""

from game.words import msg
from web.ui.app import App
from web.ui.markup import Node
from web.ui.widgets import switch

NO_VOICE = msg("""This device has no voice of its own for this language. One that needs the
    internet is never used, since it would send the words away.""")


def voice_switch(app: App) -> Node:
    def turn(is_on: bool) -> None:
        if is_on and not app.host.can_speak():
            app.tell(msg("There is no voice to read with"), NO_VOICE)
            return
        app.store.settings.write("voice", "on" if is_on else "off")
        app.host.speak(msg("I will read aloud.").worded() if is_on else "")

    return switch("voice", msg("Read aloud"), app.store.choices["voice"] == "on", turn, "voice")
