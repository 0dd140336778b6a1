"""What the screens may ask about saved games, remembered choices and new deals."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.core import Deal, Game, Options
from game.family.game_prefs import GamePrefs, PrefChanges
from game.family.named_rules import NamedRules, key_for_new_name
from game.family.new_game import (
    NewGame,
    game_of_the_day,
    rematch,
    short_seed,
    solitaire_without_setup,
)
from game.family.opening import (
    DealQuestion,
    awaits_analysis,
    must_ask_which_way,
    question_before_deal,
)
from game.family.people import is_person, name_of
from game.family.saved_game import SavedGame
from game.family.saved_game_index import SavedGameEntry
from game.family.setup_draft import SetupDraft
from game.search import Job
from game.words import msg
from web.store.store import Store


class GamesFacade:
    def __init__(self, store: Store) -> None:
        self._store = store

    def entries(self, game_id: str = "") -> list[SavedGameEntry]:
        return self._store.games.entries(game_id)

    def current(self, game_id: str, *, is_returning: bool = True) -> SavedGameEntry | None:
        return self._store.current_game(game_id, is_returning=is_returning)

    def load(
        self, game_id: str, match_id: str = "", *, is_returning: bool = True
    ) -> SavedGame | None:
        """Load the game with this id or, given none, the current game."""
        if not match_id:
            return self._store.load(self.current(game_id, is_returning=is_returning))
        entries = (entry for entry in self.entries(game_id) if entry.match_id == match_id)
        return self._store.load(next(entries, None))

    def save(self, game: SavedGame) -> None:
        self._store.save(game)

    def save_verdict(self, entry: SavedGameEntry, verdict: str) -> None:
        if game := self._store.load(entry):
            self._store.save(game._replace(verdict=verdict))

    def make_current(self, game: SavedGame) -> SavedGame:
        return self._store.make_current(game)

    def change_seat(self, game: SavedGame, seat: int, who: str) -> None:
        """Give a seat to a person or a computer player. A ValueError says why that cannot be."""
        if who in game.seats and is_person(who):
            name = name_of(who, self._store.people)
            raise ValueError(msg("{name} has a seat already.", name=name))
        if who != game.seats[seat]:
            self._store.reseat(game, seat, who)

    def play_on(self, game: SavedGame, moves: int) -> None:
        self._store.play_on(game, moves)

    def has_changed_in_another_tab(self, entry: SavedGameEntry) -> bool:
        return self._store.games.file_of(entry).has_changed_in_another_tab

    # What is remembered of a game.

    def prefs(self, game_id: str, person: str = "") -> GamePrefs:
        return self._store.prefs(game_id, person)

    def change_prefs(self, game_id: str, changes: PrefChanges, person: str = "") -> None:
        self._store.change_prefs(game_id, changes, person)

    def must_ask_which_way(self, game: Game[Any]) -> bool:
        prefs, games = self.prefs(game.id), self.entries(game.id)
        return must_ask_which_way(game, prefs, games, self._store.holder)

    def named_rules(self) -> NamedRules:
        return self._store.named_rules.read()

    def name_rules(self, game: Game[Any], name: str, options: Options) -> None:
        """A ValueError says why the name will not do."""
        self._store.named_rules.write(
            key_for_new_name(game, self.named_rules(), name), dict(options)
        )

    def forget_rules(self, game_id: str, name: str) -> None:
        self._store.named_rules.remove(f"{game_id} {name}")

    # Finding the cards for a new game. Nothing is stored until `start`.

    def setup_draft(self, game: Game[Any], shared_deal: Deal[Any] | None) -> SetupDraft:
        store = self._store
        draft = SetupDraft.of(game, self.prefs(game.id), store.people, store.holder, shared_deal)
        tonight, party = store.evenings.tonight(), store.evenings.party()
        played = store.family_record.evening_games(tonight.id) if tonight and party else []
        # A family that has its pack out is likely to go on with it.
        has_pack_out = any(last.result.is_real for last in played[-1:]) or any(
            (pad.game, pad.progress) == (game.id, "under-way") for pad in store.pads.all()
        )
        can_use_pack = not (game.is_solitaire or shared_deal)
        draft = draft.for_party(party, played) if party else draft
        return draft.with_real_cards(has_pack_out and can_use_pack)

    def deal_from_draft(self, draft: SetupDraft, day: str = "") -> Job[NewGame]:
        prefs = self.prefs(draft.game.id, draft.seats[draft.first_person])
        return draft.new_game(prefs, self._store.has_seen, day)

    def deal_rematch(self, game: SavedGame, level: str) -> Job[NewGame] | None:
        prefs = self.prefs(game.game_id, game.entry.slot.owner)
        return rematch(game, prefs, self._store.people, self._store.has_seen, level)

    def deal_of_day(self, game: Game[Any], day: str) -> NewGame:
        return game_of_the_day(game, self._store.holder, self.prefs(game.id).options, day)

    def deal_solitaire(self, game: Game[Any], seed: int | None) -> NewGame:
        store = self._store
        return solitaire_without_setup(
            game, seed, store.holder, self.prefs(game.id), store.has_seen
        )

    def with_current_ids(self, new: NewGame) -> NewGame:
        return self._store.with_current_ids(new)

    def question_before(self, new: NewGame) -> DealQuestion | None:
        store = self._store
        prior_play = store.prior_play(new.deal, new.seats)
        warning = None if store.resumed_by(new) else prior_play.warning(new.seats)
        return question_before_deal(
            store.displaced_by(new), self.current(new.deal.game.id), warning
        )

    def start(self, new: NewGame) -> tuple[SavedGame, SavedGame | None]:
        """Deal. Return the game, and any earlier solitaire whose loss is yet to be analysed."""
        store, game, last = self._store, new.deal.game, None
        if game.is_solitaire:
            last = store.displaced_by(new) or self.load(game.id)
        saved = store.start_game(new)
        return saved, store.load(last.entry) if last and awaits_analysis(last, saved) else None

    def top_up_job(self, deal: Deal[Any], person: str) -> Job[None] | None:
        """Return a job that proves and stores one more winnable deal, unless there are enough."""
        from game.family import winnable_pool

        sample = replace(deal, seed=short_seed(deal.game))
        prefs = partial(self.prefs, deal.game.id, person)

        def job() -> Job[None]:
            changes = yield from winnable_pool.top_up(sample, prefs)
            self.change_prefs(deal.game.id, changes, person)

        is_seen = partial(self._store.has_seen, seats=(person,))
        return job() if winnable_pool.is_low(sample, prefs(), is_seen) else None
