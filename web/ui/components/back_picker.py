"""Choosing the backs of the cards: a colour, or a photo of the family's own."""

from functools import partial

from game.words import Message, msg
from web.store.facade import PHOTO_NAME, WITHOUT_PHOTO
from web.ui import App, Child, Node, h
from web.ui.photo_checks import HEIGHT, WIDTH
from web.ui.widgets import button, button_group, link, row

COLOURS = {"red": msg("Red"), "blue": msg("Blue"), "gold": msg("Gold"), "plum": msg("Plum")}
ABOUT = msg("""A photo is cropped to its middle and scaled down to {width} × {height} pixels. It
    stays on this device, and is in no backup.""")
NO_ROOM = msg("This browser’s storage is full or switched off, so the photo could not be kept.")


def back_picker(app: App) -> Child:
    has_photo, chosen = app.store.back_photo.is_stored, app.store.settings["back"]
    choices = COLOURS | {"photo": msg("Photo")} if has_photo else COLOURS
    # The setting outlasts a photo that is deleted, and a backup brings it without the photo.
    shown = chosen if chosen in choices else "red"
    choose = partial(app.store.change_setting, "back")
    label = msg("Choose another photo") if has_photo else msg("Use your own photo")
    add = partial(app.host.choose_photo, partial(_use_photo, app))
    remove = button("remove-photo", msg("Remove the photo"), partial(_ask_to_remove, app))
    return (
        button_group("back", msg("Card backs"), choices, shown, choose, picture=_sample),
        row(button("choose-photo", label, add), remove if has_photo else None),
        h("p.small", ABOUT.with_args(width=WIDTH, height=HEIGHT)),
    )


def _sample(back: str) -> Node:
    return h(f"span.sample.face.back-{back}", aria_hidden=True)


def _use_photo(app: App, photo: str | Message) -> None:
    refuse = partial(app.show_notice, msg("The card backs have not changed"))
    if isinstance(photo, Message):
        refuse(photo)
    elif app.store.back_photo.store(photo):
        app.store.change_setting("back", "photo")
        app.host.show_back_photo()
        app.host.announce(msg("Your photo is on the card backs.").render(), is_private=False)
    else:
        refuse(NO_ROOM, h("p", link(msg("Make room"), "#/room")))


def _ask_to_remove(app: App) -> None:
    def remove() -> None:
        app.store.back_photo.remove()
        app.host.show_back_photo()

    words = h("p", h("b", PHOTO_NAME)), h("p", WITHOUT_PHOTO)
    app.confirm(msg("Delete this?"), words, msg("Delete"), remove)
