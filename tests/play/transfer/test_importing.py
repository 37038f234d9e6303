import io
import json
import os
import random
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.engine.moves import DRAW
from dnieper_tui.play import session as sessions
from dnieper_tui.play.counting import is_misdated
from dnieper_tui.play.errors import StorageError
from dnieper_tui.play.history.reports import records_table, summary_notes, summary_table
from dnieper_tui.play.history.statistics import Scope, Statistics
from dnieper_tui.play.library import Library
from dnieper_tui.play.transfer import export_format, importing
from dnieper_tui.storage.saved import fingerprints
from dnieper_tui.storage.stores.merging import Merged
from tests.support.formats import DUMPS, rows
from tests.support.known_games import HOPELESS, THROWN_AWAY, WINS
from tests.support.sessions import DNIEPER, counts, export, give_up, lose, merge, play, reviewed, win


@pytest.fixture(scope="module")
def two_lines(tmp_path_factory):
    with closing(Library(tmp_path_factory.mktemp("exported"))) as library:
        give_up(library, 5), play(library.deal(DNIEPER, 1), "d")
        return export(library).splitlines()


@pytest.fixture
def history(library):
    (
        give_up(library, 10**20),
        library.reset_statistics(),
        win(library, "nation"),
        give_up(library, 10**20),
        win(library),
    )
    session = play(library.deal(DNIEPER, 1), "d d")
    session.restart()
    play(session, "7-f 6-f").undo()
    lose(library)
    return export(library)


def test_an_export_gives_the_same_history_statistics_and_unfinished_games(library, history, elsewhere):
    assert merge(elsewhere, history) == Merged(added=6, reset=library.results.reset())
    assert export(elsewhere) == history
    assert [elsewhere.load(n)[1] for n in range(1, 7)] == [library.load(n)[1] for n in range(1, 7)]
    for report in (summary_table, summary_notes, records_table):
        assert report(Statistics(elsewhere), Scope()) == report(Statistics(library), Scope())
    assert elsewhere.last_played()[0].status == "lost"
    assert merge(elsewhere, history) == merge(library, history) == Merged(unchanged=6)


@pytest.mark.parametrize("path", sorted(DUMPS.glob("export_*.jsonl")), ids=lambda path: path.name)
def test_an_export_in_every_format_imports_whole(library, path):
    assert merge(library, path.read_text()).added == len(path.read_text().splitlines())
    for old, new in zip(path.read_text().splitlines(), export(library).splitlines(), strict=True):
        assert (json.loads(old) | {"format": export_format.FORMAT}).items() <= json.loads(new).items()


def test_an_older_export_does_not_bring_back_a_dead_end_that_was_undone(library):
    session = lose(library)
    older = export(library)
    session.restart()
    play(session, "d d")
    assert merge(library, older) == Merged(unchanged=1)
    assert library.load(1) == (session.saved, session.game)


def test_later_play_replaces_a_copy_that_it_includes_after_a_backup(library, elsewhere):
    here = play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    there = play(elsewhere.resume(1), "7-f")
    assert merge(elsewhere, export(library)) == Merged(unchanged=1)
    before = rows(library.database.folder.database)
    imported = merge(library, export(elsewhere))
    assert (imported.added, imported.updated, imported.twice_played) == (0, 1, [])
    assert here.catch_up()
    assert here.game == there.game
    assert rows(imported.backup) == before


def test_moves_that_were_undone_elsewhere_do_not_come_back_as_a_second_copy(library, elsewhere):
    play(library.deal(DNIEPER, 1), "d d d")
    merge(elsewhere, older := export(library))
    (there := elsewhere.resume(1)).rewind(1)
    play(there, "7-f")
    assert merge(elsewhere, older) == Merged(unchanged=1)
    assert merge(library, export(elsewhere)).added == 0
    assert [moves for _, moves in library.history()] == [["d", "7-f"]]


def test_one_draw_on_a_stale_copy_discards_nothing_and_the_longer_game_counts(library, elsewhere):
    deal, line = WINS["dnieper"]
    moves = line.split()
    shared = next(count for count in range(1, 20) if moves[count] != "d")
    here = play(library.deal(DNIEPER, deal), " ".join(moves[:shared]))
    merge(elsewhere, export(library))
    play(here, " ".join(moves[shared:80]))
    play(elsewhere.resume(1), "d")
    stale, long = export(elsewhere), export(library)
    for machine, text in ((library, stale), (elsewhere, long)):
        [(counted, second)] = merge(machine, text).twice_played
        assert (counted.move_count, second.move_count, second.practice) == (80, shared + 1, True)
        assert counts(machine) == {"playing": 1}
        assert machine.last_played()[0].game.move_count == 80
        assert merge(machine, text) == Merged(unchanged=1)
    assert results(library) == results(elsewhere)

    play(elsewhere.resume(2), "d")
    assert merge(library, export(elsewhere)).added == 0
    library.resume(2).give_up()
    assert counts(library) == {"playing": 1}


def test_a_reset_and_taking_it_back_reach_the_other_machine(library, elsewhere):
    win(library), give_up(elsewhere, 1)
    before = export(library)
    library.reset_statistics()
    win(elsewhere, "dnipro")
    imported = merge(elsewhere, reset := export(library))
    assert imported.backup and imported.reset
    merge(elsewhere, before)
    assert counts(elsewhere) == {"won": 1, "clean": 1}
    elsewhere.take_back_reset()
    merge(elsewhere, reset), merge(library, export(elsewhere))
    assert counts(library) == counts(elsewhere) == {"won": 2, "clean": 2, "abandoned": 1}


def test_puzzles_travel_with_no_game_and_are_replaced_only_after_a_backup(library, elsewhere, tmp_path):
    with closing(Library(tmp_path / "source")) as source:
        reviewed(source)
        [puzzle] = source.puzzles.due("9999", 9)
    library.puzzles.save_try(puzzle, puzzle)
    assert merge(elsewhere, export(library)) == Merged(puzzles=1)
    before = rows(elsewhere.database.folder.database)
    library.puzzles.save_try(puzzle, tried := replace(puzzle, tried_at=1e9, wait=3))
    assert rows(merge(elsewhere, export(library)).backup) == before
    assert elsewhere.puzzles.due("9999", 9) == [tried]


def test_a_hint_on_a_stale_copy_does_not_make_it_the_later_one(library, elsewhere):
    here = play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    play(here, "7-f 6-f")
    elsewhere.resume(1).use("hint")
    merge(library, export(elsewhere))
    saved, game = library.load(1)
    assert (game, saved.aids) == (here.game, "hint")


def test_a_win_beats_a_copy_that_was_given_up_later(library, elsewhere):
    deal, moves = WINS["dnieper"]
    here = play(library.deal(DNIEPER, deal), moves[:2])
    merge(elsewhere, export(library))
    play(here, moves[2:])
    elsewhere.resume(1).give_up()
    merge(library, export(elsewhere)), merge(elsewhere, export(library))
    for machine in (library, elsewhere):
        assert counts(machine) == {"won": 1, "clean": 1}
        assert Statistics(machine).current_and_best(None) == (1, 1)


def test_play_goes_on_while_an_import_is_checked_and_is_not_replaced_by_it(library, elsewhere):
    here = play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    play(elsewhere.resume(1), "d")
    give_up(elsewhere, 2)
    file = io.BufferedReader(io.BytesIO(export(elsewhere).encode()))
    imported = importing.import_games(library, file, lambda *_: here.play(DRAW))
    assert imported == Merged(added=1, unchanged=1)
    assert library.load(1)[1] == here.game
    assert here.game.move_count == 3


def test_a_move_waits_for_an_import_that_is_being_stored_and_is_not_refused(home, elsewhere, monkeypatch):
    monkeypatch.setattr("dnieper_tui.storage.database._MOVE_WAIT", 0)
    give_up(elsewhere, 2)
    with closing(Library(home)) as window, closing(Library(home)) as importer, ThreadPoolExecutor() as beside:
        session, moves = play(window.deal(DNIEPER, 1), "d"), []

        def count_slowly(_, games):
            moves.append(beside.submit(session.play, DRAW))
            assert not wait(moves, 0.1).done
            assert len(window.page()) == 1
            return games

        monkeypatch.setattr(importing, "counted_on_import", count_slowly)
        merge(importer, export(elsewhere))
        moves[0].result()
        assert (window.load(1)[1].move_count, len(window.page())) == (2, 2)


def test_of_two_copies_in_one_file_the_later_stands(library, elsewhere):
    session = play(library.deal(DNIEPER, 1), "d")
    earlier = export(library)
    play(session, "d")
    assert merge(elsewhere, earlier + export(library) + earlier) == Merged(added=1, unchanged=2)
    assert elsewhere.load(1)[1] == session.game


def test_nothing_is_replaced_if_no_backup_can_be_made(library, elsewhere, home):
    play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    play(elsewhere.resume(1), "7-f")
    library.close()
    shutil.rmtree(home / "backups")
    (home / "backups").touch()
    with pytest.raises(StorageError, match="could not be written"):
        merge(library, export(elsewhere))
    assert library.load(1)[1].move_count == 1


def test_a_good_copy_mends_one_that_cannot_be_read(library, home):
    game = win(library).game
    good = export(library)
    with closing(sqlite3.connect(home / "dnieper.db")) as connection, connection:
        connection.execute("UPDATE moves SET move = 'x' WHERE number = 9")
    assert merge(library, good).updated == 1
    assert library.load(1)[1] == game


def meddle(library, chance):
    """Begin one of a few known games, or take one that is open a little further, or back."""
    lines = dict([WINS["dnieper"], THROWN_AWAY, HOPELESS, (30, HOPELESS[1])])
    if chance.random() < 0.1:
        chance.choice([library.reset_statistics, library.take_back_reset])()
    if (open_games := library.games.still_open()) and chance.random() < 0.8:
        session = library.resume(chance.choice(open_games))
    else:
        session = library.deal(DNIEPER, chance.choice(list(lines)))
    rest = lines[int(session.saved.deal)].split()[session.game.move_count :]
    ahead = [lambda count=count: play(session, " ".join(rest[:count])) for count in (1, 3, None, None)]
    ahead.append(lambda: session.play(chance.choice(DNIEPER.legal_moves(session.game.position) or [DRAW])))
    with suppress(BadInput):
        chance.choice([*ahead, session.undo, session.restart, session.give_up, lambda: session.use("hint")])()


def lines_played(library):
    """Give every win, and every start of every log, counting those that the player undid."""
    lines = set()
    for saved, _ in library.history():
        prints = [*fingerprints(library.games.load(saved.id).log), *saved.undone.split()]
        lines |= {(saved.deal, each) for each in [*prints, *["won"] * (saved.status == "won")]}
    return lines


def results(library):
    facts = ("status", "open", "practice", "aids", "score", "ended_at", "ended_on")
    games = {
        saved.uuid: (moves, [getattr(saved, name) for name in facts]) for saved, moves in library.history()
    }
    statistics = Statistics(library)
    return games, summary_table(statistics, Scope()), statistics.recent(Scope(), 99)


@pytest.mark.parametrize("seed", range(int(os.environ.get("DNIEPER_SEEDS", 3))))
def test_two_machines_that_import_each_others_exports_agree(library, elsewhere, calendar, seed):
    chance, machines = random.Random(seed), [library, elsewhere]
    for _ in range(5):
        for _ in range(7):
            calendar[0] += timedelta(minutes=chance.choice([0, 0, 5, 60, -90]))
            meddle(chance.choice(machines), chance)
        played = lines_played(library) | lines_played(elsewhere)
        first, second = chance.sample(machines, 2)
        if not all(each.page() for each in machines):
            continue
        earlier = export(first)
        merge(first, export(second))
        merge(second, chance.choice([earlier, export(first)]))
        if any(is_misdated(saved, calendar[0].timestamp()) for saved, _ in first.history()):
            merge(first, export(second)), merge(second, export(first))  # Each learns what the other doubted.
        assert results(first) == results(second)
        assert played <= lines_played(first)
        counted = [saved.deal for saved, _ in first.history() if not saved.practice]
        assert len(counted) == len(set(counted))
        assert merge(first, earlier).updated == 0


@pytest.mark.parametrize("year", [1970, 3001])
def test_a_game_played_by_any_clock_goes_out_and_in(library, elsewhere, calendar, year):
    calendar[0] = datetime(year, 1, 1, tzinfo=UTC).astimezone(timezone(timedelta(hours=-5)))
    lose(library), give_up(library, 1)
    library.reset_statistics()
    assert merge(elsewhere, export(library)).added == 2
    assert export(elsewhere) == export(library)


def test_play_stops_at_the_limit_of_moves_that_an_import_accepts(library, elsewhere, monkeypatch):
    for module in (sessions, export_format):
        monkeypatch.setattr(module, "MOVE_LIMIT", 5)
    session = play(library.deal(DNIEPER, 1), "d " * 5)
    with pytest.raises(BadInput, match="at most 5 moves"):
        session.play(DRAW)
    text = export(library)
    assert merge(elsewhere, text) == Merged(added=1)
    with pytest.raises(BadInput, match="it has 6 moves; the limit is 5"):
        merge(elsewhere, text.replace('"moves":[', '"moves":["d",'))


@pytest.mark.parametrize("text", ["", "\n \r\n", "\ufeff"])
def test_an_empty_file_is_an_error(library, text):
    with pytest.raises(BadInput, match="empty"):
        merge(library, text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["d", "1-2"], "times": [0, 0]}, r"Move 2 \('1-2'\): Only a"),
        ({"status": "won"}, "status is won, but its moves leave the game unfinished"),
        ({"status": "lost", "dead_ends": [0]}, "cards in the stock"),
        ({"game": "spider"}, "no game called 'spider'"),
        ({"options": {"draw": 2}}, "draw cannot be 2"),
        ({"deal": 2}, "cards must be those of deal 2"),
        ({"uuid": "=cmd()"}, "Invalid UUID.*uuid"),
        ({"format": 99}, "newer release"),
        ({"seconds": float("nan")}, "`.*seconds`"),
        ({"step": 99}, "step and dead_ends must be from 0 to 1"),
        ({"times": []}, "0 times"),
        ({"started_at": "2030-01-01T00:00:00"}, "timezone.*started_at"),
        ({"started_on": "=1+1"}, "date.*started_on"),
        ({"aids": ["=1+1"]}, "=1.1.*aids"),
        ({"played_at": "1969-01-01T00:00:00Z"}, "a time before 1970"),
        ({"status": "abandoned"}, "needs ended_at"),
        ({"puzzles": [{}]}, "puzzle 1 cannot be used: .*`game`"),
        ({"daily": True}, "a date in a daily game"),
    ],
)
def test_a_fault_names_its_line_and_cause_and_nothing_is_imported(two_lines, library, change, cause):
    good, bad = two_lines
    with pytest.raises(BadInput, match=f"Line 3: .*{cause}"):
        merge(library, f"{good}\n\n{json.dumps(json.loads(bad) | change)}\n")
    assert library.page() == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda line: line[:200], "not one whole game.*char "),
        (lambda line: json.dumps(json.loads(line), indent=2), "not one whole game"),
        (lambda line: line + line, "Extra data"),
        (lambda line: "Dear Olena,", "not one whole game"),
        (lambda line: "[" * 100_000, "not one whole game"),
        (lambda line: "[]", "Expected `object`"),
        (lambda line: '"id";"uuid";"game"', "without --csv"),
    ],
)
def test_a_line_that_is_no_game_is_named(two_lines, library, spoil, cause):
    with pytest.raises(BadInput, match=f"Line 2: .*{cause}"):
        merge(library, "\n" + spoil(two_lines[0]))


def test_no_wrong_type_in_any_field_gets_past_as_a_crash(library, elsewhere):
    give_up(library, 5)
    record = json.loads(export(library))
    for name in record.keys() - {"grade", "verdict", "zone"}:
        for wrong in (None, "x", -1.5, [[]], {"a": []}):
            with pytest.raises(BadInput, match="Line 1"):
                merge(elsewhere, json.dumps(record | {name: wrong}))


def test_limits_are_met_before_any_game_is_read(library, monkeypatch):
    with pytest.raises(BadInput, match="Line 2: longer than the limit"):
        merge(library, "x\n" + "x" * (importing.LINE_LIMIT + 1))
    for value in ("[],", "{},", '"ab",', "["):
        with pytest.raises(BadInput, match=r"Line 2: .*limit of 5,000,000 values"):
            merge(library, 'x\n{"moves":[' + value * importing.VALUE_LIMIT)
    with pytest.raises(BadInput, match="Line 2: it is very long"):
        merge(library, "x\n♠" + "x" * importing.VALUE_LIMIT)
    monkeypatch.setattr(importing, "GAME_LIMIT", 1000)
    with pytest.raises(BadInput, match="limit of 1,000 games"):
        merge(library, "x\n" * 1001)
