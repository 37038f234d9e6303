import io
import json
from contextlib import closing

import pytest

from dnieper_tui.engine.errors import BadInput
from dnieper_tui.play import export_format, transfer
from dnieper_tui.play.library import Library
from dnieper_tui.play.reports import records_table, summary_notes, summary_table
from dnieper_tui.play.statistics import Scope, Statistics
from harness.known_games import WINS
from harness.sessions import DNIEPER, give_up, lose, play, win


def export(library):
    return "".join(f"{line}\n" for line in transfer.exported(library, lambda *_: None))


def merge(library, text):
    return transfer.merge(library, io.StringIO(text), lambda *_: None)


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Library(tmp_path / "elsewhere")) as opened:
        yield opened


@pytest.fixture
def history(library):
    give_up(library, 10**20), win(library, "nation"), win(library, "nation"), win(library)
    session = play(library.deal(DNIEPER, 1), "d d")
    session.restart()
    play(session, "7-f 6-f").undo()
    lose(library)
    library.change_settings(counted_from=library.load(2)[0].started_at)
    return export(library)


def test_an_export_gives_the_same_history_statistics_and_unfinished_games(library, history, elsewhere):
    assert merge(elsewhere, history) == {"added": 6}
    assert export(elsewhere) == history
    assert [elsewhere.load(n)[1] for n in range(1, 7)] == [library.load(n)[1] for n in range(1, 7)]
    for report in (summary_table, summary_notes, records_table):
        assert report(Statistics(elsewhere), Scope()) == report(Statistics(library), Scope())
    assert elsewhere.last_played()[0].status == "lost"


def test_importing_twice_adds_nothing(library, history, elsewhere):
    merge(elsewhere, history)
    assert merge(elsewhere, history) == merge(library, history) == {"unchanged": 6}


def test_the_later_change_wins_unless_only_one_game_is_finished(library, elsewhere):
    here = play(library.deal(DNIEPER, 1), "d")
    merge(elsewhere, export(library))
    there = play(elsewhere.resume(1), "7-f")
    assert (merge(elsewhere, export(library)), merge(library, export(elsewhere))) == (
        {"unchanged": 1},
        {"updated": 1},
    )
    assert (here.catch_up(), here.game) == (True, there.game)
    there.give_up()
    play(here, "6-f")
    assert (merge(elsewhere, export(library)), merge(library, export(elsewhere))) == (
        {"unchanged": 1},
        {"updated": 1},
    )


def test_a_local_win_is_never_overwritten(library, elsewhere):
    deal, moves = WINS["dnieper"]
    here = play(library.deal(DNIEPER, deal), moves[:2])
    merge(elsewhere, export(library))
    play(here, moves[2:])
    elsewhere.resume(1).give_up()
    assert (merge(library, export(elsewhere)), library.load(1)[0].status) == ({"unchanged": 1}, "won")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["d", "1-2"], "times": [0, 0]}, r"Move 2 \('1-2'\): Only a"),
        ({"status": "won"}, "status is won, but its moves leave the game unfinished"),
        ({"status": "lost", "dead_ends": [0]}, "cards in the stock"),
        ({"game": "spider"}, "no game called 'spider'"),
        ({"options": {"draw": 2}}, "draw cannot be 2"),
        ({"deal": 2}, "cards must be those of deal 2"),
        ({"uuid": "=cmd()"}, "uuid must be a UUID"),
        ({"format": 2}, "newer release"),
        ({"seconds": float("nan")}, "seconds must be"),
        ({"step": 99}, "step must be"),
        ({"times": []}, "0 times"),
        ({"started_at": "2030-01-01T00:00:00"}, "started_at must be a time"),
        ({"started_on": "=1+1"}, "started_on must be a date"),
        ({"aids": ["=1+1"]}, "aids must be"),
        ({"daily": True}, "a date in a daily game"),
        ({"moves": ["d"] * (export_format.MOVE_LIMIT + 1)}, "limit is 100,000"),
    ],
)
def test_a_fault_names_its_line_and_cause_and_nothing_is_imported(library, elsewhere, change, cause):
    give_up(library, 5), play(library.deal(DNIEPER, 1), "d")
    good, bad = export(library).splitlines()
    with pytest.raises(BadInput, match=f"Line 3: .*{cause}"):
        merge(elsewhere, f"{good}\n\n{json.dumps(json.loads(bad) | change)}\n")
    assert elsewhere.page() == []


def test_no_wrong_type_in_any_field_gets_past_as_a_crash(library, elsewhere):
    give_up(library, 5)
    record = json.loads(export(library))
    for name in record.keys() - {"grade", "verdict"}:
        for wrong in (None, "x", -1.5, [[]], {"a": []}):
            with pytest.raises(BadInput, match="Line 1"):
                merge(elsewhere, json.dumps(record | {name: wrong}))


def test_limits_are_met_before_any_game_is_read(library):
    with pytest.raises(BadInput, match="Line 2: longer than the limit"):
        merge(library, "x\n" + "x" * (transfer.LINE_LIMIT + 1))
    with pytest.raises(BadInput, match="limit of 1,000,000 games"):
        merge(library, "x\n" * (transfer.GAME_LIMIT + 1))
