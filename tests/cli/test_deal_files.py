import json
import random
import re
from functools import cache
from itertools import count

import pytest

from dnieper_tui.engine.cards import DECK
from dnieper_tui.engine.catalogue import GAMES
from dnieper_tui.engine.errors import BadInput
from dnieper_tui.engine.position_file import read_position, to_record
from tests.cli.running import objects, run
from tests.support.known_games import WINS, played
from tests.support.sessions import DNIEPER, stored

DEAL = DNIEPER.deal(8)
SHOW = ("show", "dnieper", "--file", "-")


def ours():
    return json.dumps(to_record(DNIEPER, DEAL), indent=2)


def pysol(ten="T"):
    def code(card):
        return card.code.replace("T", ten)

    columns = [
        " ".join([*(f"<{code(card)}>" for card in cards[:-1]), code(cards[-1])]) for cards in DEAL.columns
    ]
    return "\n".join(["Talon: " + " ".join(map(code, DEAL.stock)), *columns, ""])


def unmarked(text):
    return re.sub("[<>]", "", text)


def suit_first(text):
    return re.sub(r"\b(10|[2-9ATJQK])([CDHS])\b", r"\2\1", text)


@cache
def printed():
    return run("show", "dnieper", "--deal", 8).stdout


def shootme():
    rows = (cards[row] for row in range(7) for cards in DEAL.columns[row:])
    return "".join(f"{card.rank:02}{card.suit + 1}" for card in (*rows, *DEAL.stock))


def solvitaire(position=DEAL, case=str.lower, **more):
    def code(card, down=False):
        return f"{card.rank}{case(card.code[1]) if down else card.code[1]}"

    piles = zip(position.columns, position.down, strict=True)
    tableau = [[code(card, place < down) for place, card in enumerate(cards)] for cards, down in piles]
    stock, waste = list(map(code, position.stock[::-1])), list(map(code, position.waste))
    return json.dumps({"tableau piles": tableau, "stock": stock, "waste": waste, **more})


@pytest.mark.parametrize(
    "text",
    [
        pysol(),
        pysol("10").replace("\n", " \r\n\r\n"),
        shootme() + "\n",
        solvitaire(),
        solvitaire(case=str.upper, foundation=[[], [], [], []]),
    ],
    ids=["pysol", "pysol with tens", "shootme", "solvitaire", "solvitaire in capitals"],
)
def test_another_programs_deal_reads_as_ours(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read_position(DNIEPER, text.encode(encoding)) == DEAL


def test_the_samples_that_other_programs_wrote_are_their_deal(conformance):
    samples = list((conformance.parent / "deal-files").glob("deal-*"))
    if not samples:
        pytest.skip("no samples lie beside the answers")
    for path in samples:
        if "solvitaire-print" in path.name:
            assert "its form is unknown" in run(*SHOW, input=path.read_bytes()).stderr
        else:
            assert read_position(DNIEPER, path.read_bytes()) == DNIEPER.deal(
                int(re.findall(r"\d+", path.name)[0])
            )


@pytest.mark.parametrize("foundations", [["AS", "AH"], [[], ["1h"], [], ["AS"]]])
def test_a_solvitaire_position_has_its_waste_and_foundations(foundations):
    position = played(DNIEPER, 1, "7-f 6-f d").position
    [shown] = objects(*SHOW, input=solvitaire(position, foundations=foundations))
    assert shown | {"score": 30} == objects("show", "dnieper", "--deal", 1, "--moves", "7-f 6-f d")[0]


@pytest.mark.parametrize(
    "text",
    [
        pysol().replace("\n", "\r").replace("7C", "\x1b[32m7C\x1b[0m"),
        f"# déjà vu\n```\n{pysol()}```".replace("7C", "7♣"),
        pysol().replace(" ", ", ").replace(":,", ":").replace("\n", " # a note: here\n").lower(),
        f"# mine\n{shootme()[:80]}\n{shootme()[80:]}",
        f"// mine\n```json\n{ours()}\n```",
        f"My deal, no. 8:\n\n{pysol()}".replace("7C", "7♣\ufe0f"),
        unmarked(pysol()),
        suit_first(pysol("10")),
        unmarked(suit_first(pysol())).lower(),
        f"$ dnieper show dnieper --deal 8\n{printed()}$".replace("\n", "  \r\n    "),
    ],
    ids=count(),
)
def test_a_deal_reads_as_people_type_and_paste_it(text):
    assert read_position(DNIEPER, text.encode()) == DEAL


@pytest.mark.parametrize("game", WINS)
def test_a_fresh_deal_of_any_game_needs_no_marks_for_its_face_down_cards(game):
    record = to_record(GAMES[game], dealt := GAMES[game].deal(8))
    homes = [f"Talon: {' '.join(record['stock'])}"] if dealt.stock else []
    text = unmarked("\n".join([*homes, *map(" ".join, record["tableau"])]))
    assert read_position(GAMES[game], text.encode()) == dealt


def test_columns_that_are_all_runs_stay_face_up_though_they_have_a_fresh_deals_shape():
    runs = ["AC", "2C AD", "4H 3S 2H", "6S 5D 4C 3D", "KC QD JC TD 9C", "KD QC JD TC 9D 8C"]
    runs.append("KS QH JS TH 9S 8H 7S")
    stock = [card.code for card in DECK if card.code not in " ".join(runs)]
    assert read_position(DNIEPER, "\n".join([f"Talon: {' '.join(stock)}", *runs]).encode()).down == (0,) * 7


@pytest.mark.parametrize("game", ["dnieper", "dnipro", "nation"])
def test_whatever_show_prints_in_a_whole_game_reads_back(game):
    deal, moves = WINS[game]
    texts = re.split(
        r"(?<=\n)(?=.* · moves )", run("show", game, "--deal", deal, "--moves", moves, "--steps").stdout
    )
    positions = [each._replace(points=0) for each in played(GAMES[game], deal, moves).positions]
    assert [read_position(GAMES[game], text.encode()) for text in texts] == positions


def test_a_comment_may_be_in_any_encoding():
    assert read_position(DNIEPER, f"# déjà vu\n{pysol()}".encode("cp1252")) == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ("SQLite format 3\0", "its form is unknown: 'SQLite format 3"),
        ("\n\nDear Olena,", "'Dear Olena,' is not how a position begins.*line 3"),
        ('{"format":4,"game":"dnieper"}', "`dnieper import`"),
        (shootme()[:-3], "156 digits, not 153 .line 1"),
        (f"{shootme()[:81]}\n141{shootme()[84:]}", "141 is not a card.*line 2"),
        (f"{shootme()[:81]}\nO{shootme()[82:]}", "'O' follows digit 81 .line 2"),
        (pysol().rsplit("\n", 2)[0], "Dnieper has 7 columns, not 6 .line 7"),
        (pysol().replace("\n", "\n--- Columns ---\n", 1), "for each column, not '--- Columns ---' .line 2"),
        (pysol().replace("7C", "7X"), "column 1 has '7X', which is not a card.*line 2"),
        (
            "--- Piles ---\n" + pysol().replace("Talon: ", "").replace(" ", "\n"),
            "form is unknown: '--- Piles",
        ),
        (pysol().replace("Talon: ", ""), "form is unknown"),
        ("2024 was a good year", "form is unknown"),
        ("[Deal]\nnumber=8", "form is unknown"),
        (printed().replace("fH:-", "fH:AS"), "'fH:AS' is not a foundation.*line 4"),
        (re.sub(" +", " ", printed()), "is out of line with the columns above it .line 7"),
        (printed().replace("7C", "  "), "missing 7C"),
        (printed() * 2, "a second board begins, with another Stock"),
        (pysol().replace("Talon", "Tallon"), "form is unknown: 'Tallon: .*line 1"),
        (f"{pysol()}Cells: 7C", "not for 'Cells' .line 9"),
        (pysol() * 2, "a second board begins.*line 9"),
        (pysol().replace("7C", "AH"), "too many of AH; missing 7C .lines 2 and 7"),
        ("Foundations: H-A\n" + pysol(), "too many of AH .lines 1 and 8"),
        (pysol().replace("7C", "<7C>"), "column 1 has its top card face down .line 2"),
        (pysol().replace("7C", "<7C"), "'<7C', which is not a card.*line 2"),
        (unmarked(pysol()).replace("\n7C\n", "\n:\n7C "), "column 2 has .* not a run.* in <> .line 3"),
        (re.sub("<..>", "<??>", pysol()), "only `dnieper hint` accepts .line 3"),
        (solvitaire().replace('"7C"', '"14H"'), "tableau piles has '14H', which is not a card such as 10H"),
        ('{\n"tableau piles": 3}', "tableau piles must be a list"),
        (ours().replace('"7C"', '"7X"'), "column 1 has '7X'"),
        (ours().replace('"7C"', "null"), "column 1 has null"),
        (ours().replace('"7C"', "“7C”"), "Expecting value: line 4"),
        (f"# mine\n{ours()}".replace('"7C"', '"7C" "QH"'), "Expecting ',' delimiter: line 5"),
        (ours().replace("{", '{"tableau": [],', 1), "'tableau' is given twice"),
        ("[" * 50_000, "recursion"),
    ],
    ids=count(),
)
def test_a_fault_in_a_deal_file_is_named_with_its_line_or_field(text, cause):
    result = run(*SHOW, input=text)
    assert result.exit_code == 2
    assert re.search(cause, result.stderr), result.stderr


@pytest.mark.parametrize("text", [pysol(), shootme(), solvitaire(), ours(), printed()], ids=count())
def test_a_file_with_any_slip_is_read_or_refused_with_the_place(text):
    rng = random.Random(1)
    for _ in range(150):
        place = rng.randrange(len(text))
        slip = rng.choice(["", *"\n\t \"'\\,:[]{}<>#?0Qé", "null", "??", "[]", "{}"])
        try:
            read_position(DNIEPER, (text[:place] + slip + text[place + rng.randrange(5) :]).encode())
        except BadInput as error:
            field = "|pack|column|stock|waste|foundation|pass|tableau" if text.startswith("{") else ""
            assert re.search(rf"lines? \d|pack: missing|in curly brackets{field}", str(error))


def test_a_hint_takes_unknown_cards_and_is_the_same_as_with_them_known():
    hint = ("hint", "dnieper", "--file", "-")
    unknown = re.sub("<..>", "<??>", pysol())
    assert objects(*hint, input=unknown) == objects("hint", "dnieper", "--deal", 8)
    unseen_stock = "Talon: " + "?? " * 24 + unknown[unknown.index("\n") :]
    assert objects(*hint, input=unseen_stock) == objects("hint", "dnieper", "--deal", 8)
    assert objects(*hint, input=unmarked(unknown)) == objects("hint", "dnieper", "--deal", 8)
    assert "turn up a card" in run(*hint, "--moves", "d", input=unseen_stock).stderr
    assert "20 cards are written ??, but 21" in run(*hint, input=unknown.replace("<??> ", "", 1)).stderr
    assert "only for a face-down" in run(*hint, input=unknown.replace("7C", "??")).stderr


@pytest.mark.parametrize("game", ["dnieper", "nation"])
def test_a_position_is_played_as_practice_that_saves_resumes_and_exports(game, home, tmp_path, monkeypatch):
    deal, moves = WINS[game][0], WINS[game][1].split()
    file = tmp_path / "position.json"
    file.write_text(run("show", game, "--deal", deal, "--moves", " ".join(moves[:30]), "--json").stdout)
    assert "from a file, practice" in run("play", game, "--file", file, "--plain", input=moves[30]).stdout
    before, exported = stored(home), run("export").stdout
    monkeypatch.setenv("DNIEPER_HOME", str(tmp_path / "elsewhere"))
    run("import", "-", input=exported)
    assert stored(tmp_path / "elsewhere")[1] == before[1]
    assert "You won" in run("--plain", input="\n".join(moves[31:])).stdout
    assert objects("stats")[0]["won"] == 0
    assert objects("games")[0]["deal"] is None


def test_a_board_reads_the_same_with_comments_and_as_a_solver_prints_it():
    [shown] = objects("show", "dnieper", "--deal", 1, "--moves", "7-f 6-f")
    homes = " ".join(f"{name[1]}-{'0A'[height]}" for name, height in shown["foundations"].items())
    lines = ["# Talon: a note", f"Foundations: {homes}", f"Talon: ==> {' '.join(shown['stock'])} <=="]
    text = "\n".join([*lines, *(f": {' '.join(column)}" for column in shown["tableau"])])
    assert objects(*SHOW, input=text) == [shown | {"score": 0}]
    assert "S-Q (line 2)" in run(*SHOW, input=text.replace("Foundations:", "Foundations: H-X")).stderr
