"""No command loses a file: each way that one once did, and commands that meet or are killed."""

import io
import json
import os
import shlex
import stat
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from threading import Event

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.building.kits import MANIFEST
from generator.building.saving import save
from generator.resources import CARD_DATA
from tests.building.faults import Killed, failing_move
from tests.kits import write_deck

DRAW = ("--cards", 2, "--players", 3)
TINY = ("--dpi", 30, "--blanks", 0)


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_an_export_leaves_the_deck_that_it_reads(run):
    run("export", "png", "random", "--seed", 1, *DRAW, *TINY, "-o", "X")
    deck = Path("X/deck.yaml").read_bytes()
    assert run("export", "png", "X/deck.yaml", *TINY, "-o", "X").exit_code == 0
    assert Path("X/deck.yaml").read_bytes() == deck


def test_a_drawn_deck_is_safe_though_an_older_manifest_lists_it(run):
    run("build", "random", *DRAW, "--only", "tiles", "-o", "M")
    kit = Path("M/random").rename("M/deck")
    manifest = json.loads((kit / MANIFEST).read_text())
    manifest["files"]["deck.yaml"] = sha256((kit / "deck.yaml").read_bytes()).hexdigest()
    (kit / MANIFEST).write_text(json.dumps(manifest))
    other = write_deck(Path(), name="deck.yaml")
    for source in (kit / "deck.yaml", other):
        result = run("build", source, "--paper", "letter", "--only", "tiles", "-o", "M")
        assert result.exit_code == 0 and (kit / "deck.yaml").exists()


@pytest.mark.parametrize("spelling", ["club.yaml", "sub/../club.yaml", "link.yaml"])
def test_an_input_is_refused_as_the_output_under_any_name(run, spelling):
    stories = (CARD_DATA / "scenarios" / "work.yaml").read_bytes()
    Path("club.yaml").write_bytes(stories)
    Path("sub").mkdir()
    Path("link.yaml").symlink_to("club.yaml")
    result = run("random", "--cards", 1, "--scenarios", spelling, "-o", "club.yaml")
    assert (result.exit_code, "reads club.yaml" in result.stderr) == (1, True)
    assert Path("club.yaml").read_bytes() == stories


def test_a_picture_that_the_deck_names_is_an_input(run):
    Path("output/mine").mkdir(parents=True)
    Image.new("RGB", (900, 600), "red").save("output/mine/preview.png")
    result = run(
        "build", write_deck(Path(), {"image": "output/mine/preview.png"}), "--only", "preview"
    )
    assert (result.exit_code, names("output/mine")) == (1, ["preview.png"])


def test_the_earlier_random_deck_is_kept_and_builds_by_the_printed_command(run):
    run("build", "random", "--seed", 1, *DRAW, "--only", "cards", "-o", "my kits")
    first = Path("my kits/random/deck.yaml").read_bytes()
    result = run("build", "random", "--seed", 2, *DRAW, "--only", "tiles", "-o", "my kits")
    _, *command = shlex.split(result.stderr.partition("run: ")[2])
    assert Path(command[-1]).read_bytes() == first
    assert run(*command, "--only", "tiles").exit_code == 0


@pytest.mark.parametrize(
    "command",
    [
        ("random", *DRAW, "-o", "x.yaml"),
        ("calibrate", "-o", "x.pdf"),
        ("analyze", "mine.yaml", "--players", 3, "-o", "x.pdf"),
    ],
)
def test_a_single_file_is_written_and_the_users_is_kept(run, command):
    write_deck(Path())
    path = Path(command[-1])
    path.write_bytes(b"mine")
    result = run(*command)
    assert (result.exit_code, f"x-kept-1{path.suffix}" in result.stderr) == (0, True)
    assert path.with_stem("x-kept-1").read_bytes() == b"mine" != path.read_bytes()


def test_our_own_pdf_is_replaced_without_a_word_until_it_is_edited(run):
    run("calibrate", "-o", "x.pdf")
    assert run("calibrate", "-o", "x.pdf", "--paper", "letter").stderr == ""
    assert names(".") == ["x.pdf"]
    content = Path("x.pdf").read_bytes()
    assert len(PdfReader(io.BytesIO(content), strict=True).pages) == 2
    Path("x.pdf").write_bytes(content.replace(b"/MediaBox", b"/CropBox ", 1))
    assert "x-kept-1.pdf" in run("calibrate", "-o", "x.pdf").stderr


def test_a_second_writer_waits_for_the_first(tmp_path):
    first_is_writing, second_is_writing = Event(), Event()

    def first():
        yield "a.png", b"first"
        first_is_writing.set()
        assert not second_is_writing.wait(0.2)
        yield "b.png", b"first"

    def second():
        second_is_writing.set()
        yield "a.png", b"second"

    with ThreadPoolExecutor() as pool:
        started = pool.submit(save, tmp_path, first(), [], manifest=MANIFEST)
        first_is_writing.wait()
        assert save(tmp_path, second(), [], manifest=MANIFEST) == (["b.png"], [])
        assert started.result() == ([], [])
    assert names(tmp_path) == [MANIFEST, "a.png"]


def test_a_file_edited_while_the_new_ones_are_made_is_kept(tmp_path):
    def slowly():
        yield "a.png", b"new"
        (tmp_path / "a.png").write_bytes(b"edited")

    save(tmp_path, [("a.png", b"old")], [], manifest=MANIFEST)
    save(tmp_path, slowly(), [], manifest=MANIFEST)
    assert (tmp_path / "a-kept-1.png").read_bytes() == b"edited"


@pytest.mark.parametrize("step", range(10))
def test_after_a_kill_at_any_step_the_next_run_puts_the_folder_right(tmp_path, step):
    def export(word, *files):
        return save(tmp_path, [(file, word) for file in files], [], manifest=MANIFEST)

    export(b"first", "a", "b", "c")
    (tmp_path / "b").write_bytes(b"edited")
    with pytest.raises(Killed), failing_move(step, Killed):
        export(b"second", "a", "b", "d")
    export(b"third", "a", "b")
    found = {path.name: path.read_bytes() for path in tmp_path.iterdir() if path.name != MANIFEST}
    assert found == {"a": b"third", "b": b"third", "b-kept-1": b"edited"}


def test_files_wait_in_an_ordinary_folder_so_that_windows_gives_them_the_usual_rights(tmp_path):
    def watching():
        (tmp_path / "usual").mkdir()
        assert len({stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}) == 1
        yield "a", b""

    before = os.umask(0o022)
    try:
        save(tmp_path, watching(), [])
    finally:
        os.umask(before)
    assert names(tmp_path) == ["a", "usual"]
