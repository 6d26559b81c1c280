import random

import pytest

from generator.games.files import write_game
from tests.formats.reading import SAMPLES, card, clean, sample

_SCRAPS = [*(bytes([b]) for b in b"\t\n :#-,;\"'[]{}&*!09\0\xe9"), b"", b"-1", b"999", b"\n- "]


def test_a_sound_file_passes_and_nothing_is_written(run, tmp_path):
    result = run("check", SAMPLES / "every-key-jailbreak.yaml")
    assert (result.exit_code, result.stderr, list(tmp_path.iterdir())) == (0, "", [])


def test_a_warning_goes_to_standard_error_and_is_no_failure(run):
    result = run("check", SAMPLES / "hash.yaml")
    assert (result.exit_code, result.stderr.startswith("warning: ")) == (0, True)


def test_one_run_finds_every_kind_of_problem(run, tmp_path):
    cards = [
        card("icon: carr", title="Format"),
        card(title="Fit", story="Far too long. " * 200),
        card(title="Glyph", story="字"),
        card("image: lost.png", title="Picture"),
        card("twists: {who: Medic, must: defect}", title="Job"),
        card(title="Unpaid", rewards="{cooperate: [30, 0], defect: [50, 1]}"),
        card(title="Dull", rewards="{cooperate: [5, 5], defect: [1, 1]}"),
    ]
    text = "tiles: [{value: 1, count: 40}]\ndilemmas:" + "".join(cards).replace("dilemmas:", "")
    (tmp_path / "bad.yaml").write_text(text, encoding="utf-8")
    result = run("check", "bad.yaml")
    assert result.exit_code == 1
    for title in ("Format", "Fit", "Glyph", "Picture", "Job", "Unpaid", "Dull"):
        start = "warning: bad.yaml, line" if title == "Dull" else "error: bad.yaml, line"
        lines = result.stderr.splitlines()
        assert any(line.startswith(start) and f"card “{title}”" in line for line in lines)


@pytest.mark.parametrize("suffix", [".yaml", ".csv", ".xlsx"])
@pytest.mark.parametrize("game", ["jailbreak", "drinking"])
def test_a_damaged_file_gives_a_kit_or_a_diagnostic(run, tmp_path, game, suffix):
    whole = write_game(clean(sample(f"every-key-{game}.yaml")), suffix)
    for seed in range(20):
        chance = random.Random(seed)
        start = chance.randrange(len(whole))
        end = start + chance.choice([0, 1, 1, 5, 40, len(whole)])
        name = f"{seed}{suffix}"
        (tmp_path / name).write_bytes(whole[:start] + chance.choice(_SCRAPS) + whole[end:])
        result = run("build", name, "--only", "cards")
        built = any(tmp_path.glob(f"output/{seed}/*.pdf"))
        assert (result.exit_code, built) in [(0, True), (1, False)]
        assert built or f"error: {name}" in result.stderr
