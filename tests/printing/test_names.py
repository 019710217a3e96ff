import unicodedata
from pathlib import Path

import pymupdf_fonts
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from events.printing.coverage import Coverage
from events.printing.job import Job, Person
from events.printing.lettering import Lettering
from events.printing.render import render
from scoring.rules import Rules
from tests.nights import make_night, url
from tests.printing.reading import page_texts


def card_text(name, font=None):
    return page_texts(
        render(Job(Rules(), "Sample", people=[Person(17, name, 4)], font=font), "cards")
    )[0]


@pytest.mark.parametrize("name", ["Ŵyn Siân", "Łukasz", "Nguyễn Thị", "Ελένη", "Ольга"])
def test_accents_greek_and_cyrillic_read_back_however_they_were_typed(name):
    assert name in card_text(unicodedata.normalize("NFD", name))


def drawn(text):
    """The characters of the glyphs, from left to right."""
    return "".join(str(run.text) for run in Lettering().runs(text, bold=False))


def test_hebrew_runs_right_to_left_even_inside_english():
    assert drawn("דוד לוי") == "דוד לוי"[::-1]
    assert drawn("for דוד לוי today") == f"for {'דוד לוי'[::-1]} today"


def test_arabic_is_joined_and_runs_right_to_left():
    forms = [
        unicodedata.name(char).removeprefix("ARABIC LETTER ") for char in drawn("محمد")
    ]
    assert forms == [
        "DAL FINAL FORM",
        "MEEM MEDIAL FORM",
        "HAH MEDIAL FORM",
        "MEEM INITIAL FORM",
    ]


def test_devanagari_puts_a_short_i_before_its_consonant():
    assert drawn("कि")[-1] == "क"


def test_thai_prints():
    assert not Coverage().lacks("สมศักดิ์ น้ำใจ")
    assert card_text("สมชาย").count("No. 17") == 1


def test_a_name_that_cannot_print_gets_its_number_and_the_organiser_is_told(db, desk):
    assert card_text("王小明").count("No. 17") == 2
    assert "Zoë No. 17" in card_text("Zoë 🎉")
    page = desk.get(url(make_night(["王小明", "Ольга", "Zoë 🎉"]), "print")).text
    assert "<p><bdi>Zoë 🎉 (no. 3)</bdi>, <bdi>王小明 (no. 1)</bdi></p>" in page


def test_the_organiser_s_font_prints_what_the_built_in_one_cannot(
    db, desk, settings, tmp_path
):
    settings.DATA_FOLDER, name = tmp_path, "Ann Ꙁ"
    night = make_night([name, "Tom"])
    assert "will not print" in desk.get(url(night, "print")).text
    refused = desk.post(
        url(night, "print"), {"font": SimpleUploadedFile("font.ttf", b"not a font")}
    )
    assert "not a TrueType font" in refused.text
    font = SimpleUploadedFile("font.ttf", pymupdf_fonts.myfont("notos"))
    assert (
        "will not print"
        not in desk.post(url(night, "print"), {"font": font}, follow=True).text
    )
    assert name in card_text(name, next(Path(tmp_path, "fonts").iterdir()))
