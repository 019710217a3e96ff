import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.nights import captain_url, send, url

SNAIL = {"name": "Snail", "name0": "shell", "face0": 6, "count0": 1}
SNAIL |= {"name1": "stripe", "face1": 2, "count1": 4, "needs1": [0]}


def test_an_invented_creature_reaches_the_phones(night, desk):
    desk.post(url(night, "chart"), {**SNAIL, "use": ""})
    page = desk.get(captain_url(night, 1)).text
    assert all(
        words in page
        for words in ["Snail!", "[&quot;shell&quot;]", 'name="p1-stripe" value="4"']
    )


def test_an_impossible_chart_or_a_locked_one_is_refused_with_the_reason(night, desk):
    assert (
        "the shell and the stripe need each other"
        in desk.post("/chart/", {**SNAIL, "needs0": [1]}).text
    )
    send(night, 1, 9, 7, 5, 3)
    assert (
        "no longer change" in desk.post(url(night, "chart"), {**SNAIL, "use": ""}).text
    )


def test_a_chart_is_saved_and_loaded_as_json(client):
    saved = client.post("/chart/", {**SNAIL, "download": ""}).content
    assert [(p["key"], p["needs"]) for p in json.loads(saved)["parts"]] == [
        ("shell", []),
        ("stripe", ["shell"]),
    ]
    page = client.post(
        "/chart/", {"load": "", "file": SimpleUploadedFile("snail.json", saved)}
    ).text
    assert "5 parts, then “Snail!”" in page


@pytest.mark.parametrize("content", [b"\xff\x00", b"[" * 30_000, b"[]"])
def test_other_files_are_refused(client, content):
    assert (
        client.post(
            "/chart/", {"load": "", "file": SimpleUploadedFile("x.json", content)}
        ).status_code
        == 422
    )
