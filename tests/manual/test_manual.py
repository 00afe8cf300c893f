import doctest
import json
import re

import pytest

from game import api
from game.assets import asset

PAGES = sorted(asset("docs").glob("*.md"))
READMES = [asset("README.md"), asset("README.ja.md")]


def links(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def test_the_examples_of_the_python_api_run():
    page = str(asset("docs", "api.md"))
    result = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_the_example_record_gives_the_example_verdict():
    page = asset("docs", "records.md").read_text(encoding="utf-8")
    record, verdict = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert api.replay(record) == json.loads(verdict)


@pytest.mark.parametrize("readme", READMES, ids=lambda path: path.name)
def test_each_readme_leads_to_every_page(readme):
    assert set(PAGES) - links(readme) == set()


def test_every_link_leads_somewhere():
    assert [link for page in PAGES + READMES for link in links(page) if not link.exists()] == []
