"""The catalogues are complete, current and compiled. `locale/update` remakes them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest

from tests.languages.made_up import TEMPLATE
from tests.servers import ROOT

CATALOGUES = sorted(ROOT.glob("locale/*/LC_MESSAGES/django.po"))
each_catalogue = pytest.mark.parametrize(
    "file", CATALOGUES, ids=[file.parents[1].name for file in CATALOGUES]
)


def messages(file):
    return {
        (each.msgctxt, each.msgid, each.msgid_plural) for each in polib.pofile(file)
    }


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def markup(text):
    return set(re.findall(r"%\(\w+\)s|%|<[^>]*>", text))


def test_american_and_welsh_are_there():
    assert {"cy", "en_US"} <= {file.parents[1].name for file in CATALOGUES}


@each_catalogue
def test_every_message_is_translated_in_each_of_its_forms(file):
    catalogue = polib.pofile(file)
    assert messages(file) == messages(TEMPLATE)
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    count = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert {len(forms(entry)) for entry in catalogue if entry.msgid_plural} == {count}


@each_catalogue
def test_translations_keep_the_fields_and_the_tags(file):
    for entry in polib.pofile(file):
        for form in forms(entry):
            english = markup(entry.msgid), markup(entry.msgid_plural or entry.msgid)
            assert markup(form) in english, form
            assert form.count('"') == entry.msgid.count('"'), (
                "It may be in an attribute"
            )


@each_catalogue
def test_the_compiled_catalogue_says_the_same(file):
    def translations(catalogue):
        return {(entry.msgctxt, entry.msgid): forms(entry) for entry in catalogue}

    compiled = polib.mofile(file.with_suffix(".mo"))
    assert translations(compiled) == translations(polib.pofile(file))


@pytest.mark.slow  # it needs gettext
def test_the_template_has_every_message_in_the_source(tmp_path):
    for folder in "beetledrive", "events", "locale", "scoring", "templates":
        unwanted = shutil.ignore_patterns("__pycache__", "static")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unwanted)
    (tmp_path / "locale" / TEMPLATE.name).unlink()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run([tmp_path / "locale" / "update"], env={"PATH": path}, check=True)
    assert messages(tmp_path / "locale" / TEMPLATE.name) == messages(TEMPLATE)
