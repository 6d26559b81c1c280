import os

import pytest
from click.testing import CliRunner

from generator.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in an empty folder. An exception that would be a traceback is raised."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("DILEMMA_DECK_")]:
        monkeypatch.delenv(name)

    def invoke(*arguments, env=None):
        return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)

    return invoke
