"""The ready-made kits, cards and charts."""

import re
from contextlib import closing
from functools import cache

import pypdfium2
import pytest
from PIL import ImageChops

from docs.printables import EVERY_CREATURE, FILES, FOLDER, file_for, made
from scoring.creatures import CHARTS, TITLES
from scoring.games import load
from tests.printing.reading import page_sizes, page_texts, pictures

STALE = "printables/ is out of date. Run: python -m docs.printables"
ROUNDING = 16  # of 255 greys: another machine's sines may differ in their last digit

fresh = cache(made)


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        pytest.param(name, paper, marks=[] if paper == "a4" else [pytest.mark.slow])
        for name, paper in FILES
    ],
)
def test_they_are_up_to_date(name, paper):
    """By what they say and show, since their bytes depend on the machine's zlib."""
    stored = file_for(name, paper).read_bytes()
    assert page_texts(stored) == page_texts(fresh(name, paper)), STALE
    for old, new in zip(pictures(stored, 0.5), pictures(fresh(name, paper), 0.5)):
        _, most = ImageChops.difference(old, new).getextrema()
        assert most <= ROUNDING, STALE


def test_the_contents_and_bookmarks_lead_to_each_creature_s_own_pages():
    texts = page_texts(fresh(EVERY_CREATURE, "a4"))
    with closing(pypdfium2.PdfDocument(fresh(EVERY_CREATURE, "a4"))) as pdf:
        marks = {
            mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()
        }
    for key, chart in CHARTS.items():
        entry = rf"(?:four\.|\d) {re.escape(TITLES[key])} Card: page (\d+)"
        index = int(re.search(entry, texts[0])[1]) - 1
        assert marks[TITLES[key]] == index
        for text in texts[index], texts[index + 1]:
            assert load(key).drive_title in text
            assert all(part.label in text for part in chart.parts)


@pytest.mark.parametrize("name", ["beetle", "bunco", "christmas"])
def test_a_kit_is_whole_and_has_one_card_to_copy(name):
    data = file_for(name, "letter").read_bytes()
    # Bunco's sign and tally sheets come between the table cards and the card.
    pages = [
        page
        for page in page_texts(data)
        if not re.search("Head table|tally sheet", page)
    ]
    plan, host, _chart, *tables, card, winners = pages[:17]
    assert "A copy of the score card for each player" in plan
    assert "read the large words aloud" in host
    assert [text.count(f"Table {n} ") for n, text in enumerate(tables, 1)] == [2] * 12
    assert "Copy this card for each player" in card
    assert "Finding the winners" in winners
    assert "Proudly awarded to" in pages[17]
    assert page_sizes(data)[0] == (216, 279)


def test_the_gallery_leads_to_every_file_and_the_folder_is_small():
    files = [path for path in FOLDER.rglob("*.*") if path.name != "README.md"]
    links = re.findall(r"\]\((.*?)\)", (FOLDER / "README.md").read_text("utf-8"))
    assert {FOLDER / link for link in links if ".." not in link} == set(files)
    assert len([path for path in files if path.suffix == ".pdf"]) == 16
    assert sum(path.stat().st_size for path in files) < 5_000_000


@pytest.mark.parametrize(
    "name", ["christmas", pytest.param(EVERY_CREATURE, marks=pytest.mark.slow)]
)
def test_they_are_the_same_bytes_each_time(name):
    assert made(name, "a4") == fresh(name, "a4")
