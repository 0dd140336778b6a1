"""What must hold in every game, at every seat count, under any mix of options."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import IllegalMove, Match, hint
from game.core.cards import BACK, PACK, PACK_INDEX, RANKS, SUITS
from game.core.match_record import MatchRecord
from game.core.moves import parse_move
from game.games import GAMES, find_game, lesson_of, player_of
from game.learn.lesson_script import LessonProgress
from game.search.jobs import LEVELS, SeededRandom
from game.words.narration import describe_events, explain_refusal
from tests.engine.tables import play_out, random_match, random_options, wander
from tests.engine.unseen import with_unseen_cards_rearranged

pytestmark = pytest.mark.slow

TABLES = [(game, players) for game in GAMES for players in find_game(game).players]
every_table = pytest.mark.parametrize(("game", "players"), TABLES)
every_game = pytest.mark.parametrize("game", GAMES)
seeded = settings(max_examples=2, deadline=None, derandomize=True, database=None)
seeds = given(seed=st.integers(0, 2**64 - 1))


@every_table
@seeded
@seeds
def test_cards_are_conserved_and_there_is_always_a_move_or_a_result(game, players, seed):
    for match in wander(random_match(game, players, seed), seed, 150):
        pack = sorted(match.record.deal.pack.in_play())
        for beat in match.record.steps[-1].substeps:
            assert sorted(card for pile in beat.state.piles.values() for card in pile) == pack
        assert bool(match.moves()) == (match.outcome is None) == (match.turn is not None)


def any_move(match, dice):
    """A well-formed move, likely to be a near miss."""
    state = match.record.state
    near = [*state.hand_of(state.mover), *filter(None, map(state.top, state.piles))]
    verb, *blanks = dice.choice(match.record.game.move_forms).split()
    parts = []
    for blank in ["CARD"] * (1 + dice.below(4)) if blanks == ["CARD…"] else blanks:
        choices = {"CARD": near if dice.below(4) else PACK, "SUIT": SUITS, "RANK": RANKS, "F": "F"}
        choices["cell"] = ["cell"]
        parts.append(dice.choice(choices.get(blank, "0123456789")))
    return str(parse_move(" ".join([verb, *parts]), match.record.game.move_forms))


@every_table
@seeded
@seeds
def test_listed_moves_play_and_others_are_refused_unchanged(game, players, seed):
    dice = SeededRandom(seed)
    for match in wander(random_match(game, players, seed), seed, 50):
        before, legal = match.record.state, match.moves()
        assert len(set(legal)) == len(legal)
        for move in legal[:: 1 + len(legal) // 8]:
            match.play(move)
            assert match.record.steps[-1].move == move
            match.undo()
        for move in {any_move(match, dice) for _ in range(20)} - set(legal):
            with pytest.raises(IllegalMove) as refused:
                match.play(move)
            assert str(explain_refusal(match.record.game.words, refused.value.reason))
        assert match.record.state is before


@every_table
@seeded
@seeds
def test_undo_redo_and_saves_reproduce_the_state(game, players, seed):
    match = random_match(game, players, seed)
    states = [match.record.state for match in wander(match, seed, 80)]
    for state in states[-2::-1][:20]:
        match.undo()
        assert match.record.state == state
    loaded = Match.load(match.save())
    assert loaded.save() == match.save()
    assert all(loaded.view(seat) == match.view(seat) for seat in [None, *range(players)])
    while loaded.record.can_redo:
        loaded.redo()
    assert loaded.record.state == states[-1]


@every_table
def test_computer_players_end_the_game_and_all_of_it_can_be_told(game, players):
    match = play_out(random_match(game, players, players), (*LEVELS[1:], "gentle"))
    words = match.record.game.words
    assert match.outcome or players == 1
    assert all(map(str, describe_events(words, match.view(0).history + match.view(None).history)))
    assert all(str(score.reason) for row in match.record.state.sheet for score in row)
    assert not match.outcome or str(match.outcome.reason)


@every_table
@pytest.mark.parametrize("moves", [0, 7, 30])
def test_cards_never_seen_do_not_change_the_view(game, players, moves):
    """A computer player is given only the view, so none can peek."""
    *_, match = wander(random_match(game, players, moves + players), moves, moves)
    for seat in {None, 0, match.turn}:
        view, twin = match.view(seat), with_unseen_cards_rearranged(match, seat, moves).view(seat)
        assert vars(view) == vars(twin)  # `==` would pass over anything that is not a field


@every_table
def test_a_refusal_gives_no_hidden_card_away(game, players):
    dice = SeededRandom(players)
    for match in wander(random_match(game, players, players), players, 40):
        rules, state = match.record.game, match.record.state
        masked = replace(state, piles=match.view(state.mover).piles)
        for move in (parse_move(any_move(match, dice), rules.move_forms) for _ in range(10)):
            assert rules.why_not(masked, move) == rules.why_not(state, move)


@every_table
def test_facts_name_no_card_that_an_onlooker_has_not_seen(game, players):
    def cards_in(value):
        if isinstance(value, tuple | frozenset):
            return set().union(*map(cards_in, value))
        return {value} & PACK_INDEX.keys()

    for match in wander(random_match(game, players, players), players, 60):
        view = match.view(None)
        assert cards_in(view.facts) <= {card for event in view.this_hand for card in event.cards}
        assert set(view.piles.get("stock", ())) <= {BACK}
        assert all(set(view.hand_of(seat)) <= {BACK} for seat in view.seats)


@every_game
def test_hints_are_legal_and_come_with_words(game):
    player = player_of(game)
    for match in wander(random_match(game, None, 4), 4, 40):
        if not match.outcome:
            view = match.view(match.turn)
            advice = hint(view, work=3)
            assert advice.move in view.moves or (advice.move is None and view.players == 1)
            assert set(advice.move_values) <= set(view.moves)
            assert str(advice.reason)
            assert not player or all(map(str, player.deductions(view, "expert")))


@every_game
def test_every_option_and_value_has_words(game):
    rules = find_game(game)
    assert list(rules.words.house_rules) == [option.name for option in rules.options]
    for option in rules.options:
        named = [*filter(rules.words.house_rules[option.name].choice, option.values)]
        assert (named or [False, True]) == list(option.values)


@every_game
def test_the_rule_page_follows_every_house_rule(game):
    rules, page = find_game(game), lesson_of(game).rule_page
    book = rules.presets["book"]
    for option in rules.options:
        mixes = [book, *(random_options(game, SeededRandom(seed)) for seed in range(9))]
        pairs = [
            [type(book)({**mix, option.name: it}) for it in option.values[:2]] for mix in mixes
        ]
        assert any(page(one) != page(other) for one, other in pairs), option.name


@every_game
def test_the_guided_game_plays_through_the_real_rules(game):
    [part] = lesson_of(game).parts
    match, guide = Match(MatchRecord(part.deal)), LessonProgress.of(lambda: part.start(0))
    while not guide.is_over:
        if move := guide.step.move:
            match.play(move)
            assert match.record.steps[-1].move == move
        guide = guide.after()
    assert match.record.state.is_hand_over
