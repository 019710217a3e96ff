"""The preview, and what its buttons do."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from events.queries.report import report
from events.services.archive import export_event
from events.services.players import update_player
from events.services.takings import take_money
from tests.nights import make_night, player, seats, set_prices, url
from tests.pages import button, buttons, said

FIRST = """\
Name,Email,Quantity
Mary Sample,mary@example.org,2
Tom Sample,mary@example.org,1
"""
ORDERS = "Order,Name,Ticket,Cost,Status\n"


@pytest.fixture
def event(db):
    return make_night([], start=False)


@pytest.fixture
def upload(desk, event):
    def upload(text):
        file = SimpleUploadedFile("list.csv", text.encode())
        return desk.post(url(event, "players"), {"file": file})

    return upload


def accept(page):
    return next(each for each in buttons(page) if "add" in each.fields)


def mark(page, value):
    return next(each for each in buttons(page) if each.fields.get("mark") == [value])


def names(event):
    return [player.name for player in event.players.all()]


def test_nothing_is_saved_before_the_preview_is_accepted_and_emails_never_are(
    event, upload
):
    page = upload("Name,Notes,Team\nAl <a@example.org>,b@example.org,c@example.org")
    assert names(event) == []
    for _ in range(2):
        accept(page).press()
    assert names(event) == ["Al"]
    assert "example.org" not in export_event(event)


def test_an_email_that_tells_orders_apart_is_not_stored(event, upload):
    page = upload("Name,Email,Order total\nAl,a@example.org,9\nBo,a@example.org,9")
    accept(page).press()
    assert (event.bookings.count(), report(event).income) == (1, 9)
    assert "example.org" not in export_event(event)


def test_the_top_of_the_preview_has_the_lists_own_figures(event, upload):
    set_prices(event, Adult=4)
    page = upload("Name,Tickets,Cost,Paid?\nAl,2,10,Yes\nBo,1,5,No\nCy,1,,No")
    figures = page.context["plan"].figures
    assert (figures.players, figures.received, figures.owed) == (4, 10, 9)


def test_a_program_need_send_only_the_first_releases_fields(desk, event, upload):
    fields = accept(upload(FIRST)).fields
    released = ["rows", "last_number", "method", "column", "read_as", "add"]
    sent = {name: fields[name] for name in released}
    desk.post(url(event, "import"), {**sent, "booking": [0, 2]})
    assert names(event) == ["Mary Sample", "Tom Sample"]


def test_a_later_export_adds_only_new_people_unless_a_match_is_overruled(event, upload):
    accept(upload(FIRST)).press()
    update_player(event, event.players.get(number=2), name="Bo Sample")
    add = accept(upload(FIRST + "MARY SAMPLE,other@example.org,1\n"))
    assert add.fields["booking"] == ["3"]
    add.press(booking=[2, 3])
    assert names(event)[1:] == ["Bo Sample", "Tom Sample", "Tom Sample", "MARY SAMPLE"]
    assert event.bookings.count() == 4


def test_someone_who_was_not_ticked_can_be_added_later_on_their_ticket(event, upload):
    text = ORDERS + "A10,Al,Adult,5,Paid\nA10,Bo,Child,2,Paid"
    accept(upload(text)).press(booking=[0])
    add = accept(upload(text))
    assert "booking" not in add.fields
    add.press(booking=[1])
    assert names(event) == ["Al", "Bo"]
    assert (report(event).income, report(event).owed) == (7, 0)


def test_other_columns_are_previewed_before_they_are_used(event, upload):
    add = accept(upload("Name,Paid,Nickname\nMary Sample,5,Mo\n"))
    page = add.press(column=["", "paid", "name"])
    assert (names(event), page.context["reading"].names) == ([], ["Mo"])


def test_marks_and_ticks_outlast_a_change_of_column(event, upload):
    page = upload(
        "Name,Ticket,Given\nAl,Adult,5\nAl,Lucky dip,1\nBo,Adult,5\nCy,,5\nDi,,5"
    )
    page = mark(page, "3:extra").press(booking=[0, 1, 2, 3])
    page = mark(page, "4:out").press()
    page = button(page, "Read it again").press(column=["name", "ticket", "paid"])
    accept(page).press()
    assert (names(event), report(event).income) == (["Al", "Cy"], 11)


def test_one_mark_teaches_what_a_thing_is_for_later_lists_too(event, upload):
    rows = "A10,Al,Adult,5,\nA10,,Lucky dip,1,\nA11,Bo,Adult,5,\nA11,,Lucky dip,1,\n"
    accept(mark(upload(ORDERS + rows), "3:extra").press()).press()
    accept(upload(ORDERS + rows + "A12,Cy,Lucky dip,1,")).press()
    assert (names(event), report(event).income) == (["Al", "Bo"], 13)


def test_a_question_about_a_column_is_answered_with_one_press(event, upload):
    page = button(upload("Order,Name,Total\n1,Al,10\n1,Bo,10"), "No, count").press()
    assert page.context["reading"].doubts == []
    accept(page).press()
    assert report(event).income == 20


def test_a_preview_is_refused_once_the_money_has_changed(event, upload):
    accept(upload(ORDERS + "A10,Al,Adult,5,Pending")).press()
    page = upload(ORDERS + "A10,Al,Adult,5,Paid")
    take_money(event, event.bookings.get(), "cash", None, "helper")
    page = accept(page).press()
    assert "out of date" in said(page)
    assert report(event).income == 5
    accept(page).press(confirm=2)
    assert report(event).income == 10


def test_a_second_tab_does_not_add_everyone_again(event, upload):
    tabs = upload(FIRST), upload(FIRST)
    accept(tabs[0]).press()
    accept(accept(tabs[1]).press()).press()
    assert len(names(event)) == 3


@pytest.mark.parametrize(
    ("answer", "left", "income"),
    [("", ["Al", "Bo"], 7), ("p2:kept", ["Al"], 7), ("p2:refunded", ["Al"], 5)],
)
@pytest.mark.parametrize(
    ("first", "later"),
    [
        (
            ORDERS + "A10,Al,Adult,5,Paid\nA10,Bo,Child,2,Paid",
            ORDERS + "A10,Al,Adult,5,Paid\nA10,Bo,Child,2,Cancelled",
        ),
        (
            ORDERS + "A10,Al,Adult,5,Paid\nA11,Bo,Child,2,Paid",
            ORDERS + "A10,Al,Adult,5,Paid",
        ),
        ("Name,Paid\nAl,5\nBo,2", "Name,Paid,Status\nAl,5,\nBo,2,Refunded"),
        (
            "Order,Name,Ticket,Order total\nA10,Al,Adult,7\nA10,Bo,Child,7",
            "Order,Name,Ticket,Order total\nA10,Al,Adult,5",
        ),
    ],
)
def test_a_cancellation_is_only_offered(
    event, upload, first, later, answer, left, income
):
    accept(upload(first)).press()
    accept(upload(later)).press(cancel=answer)
    for text in later, first:
        accept(upload(text)).press()
        assert names(event) == left
        assert (report(event).income, report(event).owed) == (income, 0)


def test_a_refund_in_the_list_and_its_cancellation_count_once(event, upload):
    headings = "Order,Name,Ticket,Ticket price,Order total,Refunded amount,Status\n"
    accept(upload(headings + "A10,Al,Adult,5,7,0,\nA10,Bo,Child,2,7,0,")).press()
    later = headings + "A10,Al,Adult,5,7,2,\nA10,Bo,Child,2,7,2,Cancelled"
    accept(upload(later)).press(cancel="p2:refunded")
    assert (names(event), report(event).income, report(event).owed) == (["Al"], 5, 0)


def test_new_names_go_straight_in_but_names_already_there_are_queried(desk, event):
    desk.post(url(event, "players"), {"names": "1. Al O'Sample\n2. Bo Sample"})
    page = desk.post(url(event, "players"), {"names": "al osample\nCy Sample"})
    assert len(names(event)) == 2
    accept(page).press()
    assert names(event) == ["Al O'Sample", "Bo Sample", "Cy Sample"]


def test_a_typed_couple_is_previewed_and_can_wait_for_the_next_round(desk, night):
    typed = {"names": "Ada and Ben Sample", "next_round": "on"}
    accept(desk.post(url(night, "players"), typed)).press()
    assert player(night, "Ada Sample").booking == player(night, "Ben Sample").booking
    assert seats(night) == "ABCD EFGH IJK"


def test_the_command_imports_only_with_into(event, run, lists):
    assert run("players", lists / "plain.csv").splitlines()[:3] == [
        "name,age_group,paid,notes",
        "Alice Brown,adult,5.00,",
        "Tom Brown,child,2.50,nut allergy",
    ]
    assert names(event) == []
    for _ in range(2):
        run("players", lists / "plain.csv", "--into", event.slug)
    assert len(names(event)) == 4


def test_each_booking_keeps_how_it_was_paid(event, upload):
    rows = [
        "Name,Paid,Payment method",
        "Ann,1,CASH",
        "Bo,2,Debit card",
        "Cy,4,Bank transfer",
        "Di,8,",
        "Ed,16,cash and card",
        "Flo,32,Cheque",
    ]
    page = upload("\n".join(rows))
    assert "Line 6: “cash and card” is not cash" in page.text
    accept(page).press()
    by_method = {"Cash": 1, "Card": 2, "Online or bank": 28, "Cheque": 32}
    assert report(event).by_method == by_method
    page = upload("Name,Paid,Paid by\nFay,5,Her aunt")
    assert "method" not in accept(page).fields["column"]
