import json
import re

import pytest

from dnieper_tui.engine.catalogue import GAMES
from tests.cli.running import objects, run
from tests.support.known_games import WINS, played
from tests.support.sessions import stored

DEAL = GAMES["dnieper"].deal(8)
SHOW = ("show", "dnieper", "--file", "-")


def pysol(ten="T"):
    def code(card):
        return card.code.replace("T", ten)

    columns = [
        " ".join([*(f"<{code(card)}>" for card in cards[:-1]), code(cards[-1])]) for cards in DEAL.columns
    ]
    return "\n".join(["Talon: " + " ".join(map(code, DEAL.stock)), *columns, ""])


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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_programs_deal_reads_as_ours(text, encoding):
    assert objects(*SHOW, input=text.encode(encoding)) == objects("show", "dnieper", "--deal", 8)


def test_the_samples_that_other_programs_wrote_are_their_deal(conformance):
    samples = list((conformance.parent / "deal-files").glob("deal-123456.*"))
    if not samples:
        pytest.skip("no samples lie beside the answers")
    for path in samples:
        assert objects(*SHOW, input=path.read_bytes()) == objects("show", "dnieper", "--deal", 123456)


@pytest.mark.parametrize("foundations", [["AS", "AH"], [[], ["1h"], [], ["AS"]]])
def test_a_solvitaire_position_has_its_waste_and_foundations(foundations):
    position = played(GAMES["dnieper"], 1, "7-f 6-f d").position
    [shown] = objects(*SHOW, input=solvitaire(position, foundations=foundations))
    assert shown | {"score": 30} == objects("show", "dnieper", "--deal", 1, "--moves", "7-f 6-f d")[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (shootme()[:-3], "156 digits, not 153"),
        ("141" + shootme()[3:], "141 is not a card"),
        (pysol().rsplit("\n", 2)[0], "7 columns"),
        (pysol().replace("AS", "AH"), "too many of: AH; missing: AS"),
        (solvitaire().replace("13H", "14H"), "'14H' is not a card"),
        ('{"tableau piles": 3}', "must be a list"),
        (re.sub("<..>", "<??>", pysol()), "only `dnieper hint`"),
    ],
    ids=range(8),
)
def test_a_fault_in_a_deal_file_is_named(text, cause):
    result = run(*SHOW, input=text)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_hint_takes_unknown_cards_and_is_the_same_as_with_them_known():
    hint = ("hint", "dnieper", "--file", "-")
    unknown = re.sub("<..>", "<??>", pysol())
    assert objects(*hint, input=unknown) == objects("hint", "dnieper", "--deal", 8)
    unseen_stock = "Talon: " + "?? " * 24 + unknown[unknown.index("\n") :]
    assert objects(*hint, input=unseen_stock) == objects("hint", "dnieper", "--deal", 8)
    assert "turn up a card" in run(*hint, "--moves", "d", input=unseen_stock).stderr
    assert "20 cards are written ??, but 21" in run(*hint, input=unknown.replace("<??> ", "", 1)).stderr
    assert "only for a face-down" in run(*hint, input=unknown.replace("7C", "??")).stderr


@pytest.mark.parametrize("game", WINS)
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
    homes = " ".join(f"{name[1]}-{'0A'[count]}" for name, count in shown["foundations"].items())
    lines = ["# Talon: a note", f"Foundations: {homes}", f"Talon: ==> {' '.join(shown['stock'])} <=="]
    text = "\n".join([*lines, *(f": {' '.join(column)}" for column in shown["tableau"])])
    assert objects(*SHOW, input=text) == [shown | {"score": 0}]
    assert "line 2 has 'H-X'" in run(*SHOW, input=text.replace("Foundations:", "Foundations: H-X")).stderr
