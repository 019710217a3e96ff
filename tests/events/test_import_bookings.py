from django.core.files.uploadedfile import SimpleUploadedFile

from events.queries.takings import report
from events.services.archive import export_event
from events.services.players import update_player
from tests.nights import make_night, url

FIRST = """\
Name,Email,Quantity
Mary Sample,mary@example.org,2
Tom Sample,mary@example.org,1
"""


def upload(desk, event, text):
    """The preview, and what its form would send."""
    page = desk.post(
        url(event, "players"), {"file": SimpleUploadedFile("list.csv", text.encode())}
    )
    shown = page.context
    ticked = [index for index, (_, there) in enumerate(shown["bookings"]) if not there]
    form = {
        "column": [role or "" for _, role in shown["columns"]],
        "booking": ticked,
        "read_as": shown["read_as"],
    }
    return page, {**shown["form"].initial, **form, "method": "bank", "add": ""}


def names(event):
    return [player.name for player in event.players.all()]


def test_nothing_is_saved_before_the_preview_is_accepted_and_emails_never_are(desk):
    night = make_night([], start=False)
    _, form = upload(desk, night, FIRST)
    assert names(night) == []
    for _ in range(2):
        desk.post(url(night, "import"), form)
    assert names(night) == ["Mary Sample", "Guest of Mary Sample", "Tom Sample"]
    assert "example.org" not in export_event(night)


def test_a_later_export_adds_only_new_people_unless_a_match_is_overruled(desk):
    night = make_night([], start=False)
    desk.post(url(night, "import"), upload(desk, night, FIRST)[1])
    update_player(night, night.players.get(number=2), name="Bo Sample")
    _, form = upload(desk, night, FIRST + "MARY SAMPLE,other@example.org,1\n")
    assert form["booking"] == [3]
    desk.post(url(night, "import"), {**form, "booking": [2, 3]})
    assert names(night)[3:] == ["Tom Sample", "MARY SAMPLE"]


def test_other_columns_are_previewed_before_they_are_used(desk):
    night = make_night([], start=False)
    _, form = upload(desk, night, "Name,Paid,Nickname\nMary Sample,5,Mo\n")
    page = desk.post(url(night, "import"), {**form, "column": ["", "paid", "name"]})
    assert (names(night), page.context["bookings"][0][0].name) == ([], "Mo")


def test_the_command_imports_only_with_into(db, run, lists):
    night = make_night([], start=False)
    assert run("players", lists / "plain.csv").splitlines()[:3] == [
        "name,age_group,paid,notes",
        "Alice Brown,adult,5.00,",
        "Tom Brown,child,2.50,nut allergy",
    ]
    assert names(night) == []
    for _ in range(2):
        run("players", lists / "plain.csv", "--into", night.slug)
    assert len(names(night)) == 4


def test_each_booking_keeps_how_it_was_paid(desk):
    night = make_night([], start=False)
    rows = (
        "Ann,1,CASH",
        "Bo,2,Debit card",
        "Cy,4,Bank transfer",
        "Di,8,",
        "Ed,16,cash and card",
    )
    page, form = upload(desk, night, "\n".join(["Name,Paid,Payment method", *rows]))
    assert [
        "come to £31.00" in page.text,
        "Line 6: “cash and card” is not cash" in page.text,
    ] == [True, True]
    desk.post(url(night, "import"), form)
    assert report(night).by_method == {"Cash": 1, "Card": 2, "Online or bank": 28}
    assert (
        "method"
        not in upload(desk, night, "Name,Paid,Paid by\nFay,5,Her aunt")[1]["column"]
    )
