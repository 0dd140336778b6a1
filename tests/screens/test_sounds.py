"""Which sounds are chosen, and what their samples are like."""

import io
import random
import wave

import numpy
import pytest

from game import Match
from game.games import GAMES, find_game
from game.session.keyframes import keyframes_of
from game.session.sound_choice import sounds_of
from tests.screens.rig import Visitor
from tests.store.shelves import seated
from web.site.sound_samples import sound_files
from web.ui.sound_mixes import SAMPLES, paths_of

SECRET_GAMES = [game for game in GAMES if find_game(game).has_secrets]


def heard(game, seat, moves=60):
    """Return the kind of the first event of each keyframe, with its sounds."""
    match, luck = Match.start(game, seed=1), random.Random(1)
    while not match.outcome and match.record.cursor < moves:
        match.play(luck.choice(match.moves()))
    saved = seated(match, *["easy"] * match.record.deal.players)
    return [
        (keyframe.phase or keyframe.events[0].kind, list(sounds_of(keyframe, ())))
        for number in range(match.record.cursor + 1)
        for keyframe in keyframes_of(saved, seat, number)
        if keyframe.events
    ]


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("hearts", {"shuffle": "riffle", "cut": "slide", "dealt": "deal", "gather": "slide"}),
        ("rummy", {"draw": "slide", "take": "slide", "discard": "card"}),
        ("old-maid", {"take": "slide", "pair": "card"}),
        ("war", {"turn-up": "card", "win": "slide"}),
        ("klondike", {"draw": "card", "redeal": "slide"}),
    ],
)
def test_cards_snap_when_played_or_turned_and_slide_when_taken(game, expected):
    found = {(kind, sounds[0]) for kind, sounds in heard(game, 0) if kind in expected}
    assert found == set(expected.items())


@pytest.mark.parametrize("game", SECRET_GAMES)
def test_no_sound_depends_on_whose_hand_is_seen(game):
    assert heard(game, 0) == heard(game, 1) == heard(game, None)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize(("sound", "expected"), [("on", ["card"]), ("off", [])])
def test_a_move_is_heard_at_any_speed_unless_the_sound_is_off(speed, sound, expected):
    visitor = Visitor().sit(Match.start("klondike", seed=1), speed=speed, sound=sound).settle()
    visitor.host.sounds.clear()
    assert visitor.tap("pile:stock").settle().host.sounds == expected


def test_the_samples_are_small_and_no_two_are_alike():
    files = dict(sound_files())
    assert list(files) == [path for sample in SAMPLES for path in paths_of(sample)]
    assert sum(map(len, set(files.values()))) == sum(map(len, files.values())) < 55_000


def test_paper_is_bright_and_wood_is_warm_and_none_ends_in_a_click():
    for path, content in sound_files():
        with wave.open(io.BytesIO(content)) as file:
            frames, rate, width = file.readframes(10**6), file.getframerate(), file.getsampwidth()
        levels = numpy.frombuffer(frames, "u1" if width == 1 else "<i2").astype(float)
        levels = (levels - 128) / 127 if width == 1 else levels / 32_767
        power = abs(numpy.fft.rfft(levels)) ** 2
        centroid = power @ numpy.fft.rfftfreq(len(levels), 1 / rate) / power.sum()
        low, high = (300, 700) if "note" in path or "knock" in path else (1500, 4000)
        assert low < centroid < high, path
        assert abs(levels[-10:]).max() < 0.02, path
