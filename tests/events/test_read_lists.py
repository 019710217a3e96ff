import json
import zipfile
from decimal import Decimal
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from events.importing.bookings import read_bookings
from events.importing.files import read_rows
from events.importing.values import amount
from scoring.errors import RuleError

LISTS = Path(__file__).parents[1] / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))


def read(data):
    return read_bookings(read_rows(data.encode() if isinstance(data, str) else data)[0])


def summary(data):
    reading = read(data)
    people = []
    for order in reading.orders:
        for person, share in zip(order.people, order.shares()):
            facts = [order.name_of(person), person.age_group, share]
            people.append(" ".join(map(str, filter(None, facts))))
    return reading.refusal or "; ".join(people)


@pytest.mark.parametrize(("file", "expected"), EXPECTED.items())
def test_the_sample_lists(file, expected):
    reading = read((LISTS / file).read_bytes())
    assert expected.get("refused", "") in reading.refusal
    people = [person for order in reading.orders for person in order.people]
    found = {
        "names": [person.name or None for person in people],
        "children": sum(person.age_group == "child" for person in people),
        "paid": str(sum(order.kept for order in reading.orders)),
        "skipped": len(reading.left_out),
        "refused": expected.get("refused"),
    }
    assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(separator, encoding, line_end):
    lines = [
        "Sample list",
        "",
        "PAID~e-mail~NAME",
        '"£2,50"~a@example.org~Siân Sample',
        "~~",
        "5~~Zoë Sample",
        "7.50~~Total",
    ]
    data = line_end.join(lines).replace("~", separator).encode(encoding)
    assert summary(data) == "Siân Sample 2.50; Zoë Sample 5.00"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ann Lee,child,2.50\nTom Ash,adult,5.00",
            "Ann Lee child 2.50; Tom Ash adult 5.00",
        ),
        ("Ann\tLee\tann@example.org\nTom\tAsh\ttom@example.org", "Ann Lee; Tom Ash"),
        ("Ann Lee, Tom Ash, Mei Wong", "Ann Lee; Tom Ash; Mei Wong"),
        ("Ann Lee\nTom Ash, Jr\nMei Wong", "Ann Lee; Tom Ash, Jr; Mei Wong"),
        ("Tom Child\nAnn Guest\nJo Paid", "Tom Child; Ann Guest; Jo Paid"),
        ("Name,Type,Paid\nAnn Lee,Ａｄｕｌｔ,５\n---", "Ann Lee adult 5.00"),
        (
            "Your name,Adults,Children,Names of the children\n"
            "Jo Lee,2,2,Al and Bea\nFlo Ash,0,1,Di",
            "Jo Lee adult; Guest of Jo Lee adult; Al child; Bea child; Di child",
        ),
        (
            "Name,Tickets purchased,Order items\n"
            'Jo Lee,2,"1 x Child, 1 x Adult, 5 x Raffle"\nFlo Ash,2,',
            "Jo Lee adult; Guest of Jo Lee child; Flo Ash; Guest of Flo Ash",
        ),
        ("First name,Surname\nMina,Na\nSum,Null", "Mina Na; Sum Null"),
        ("First name\nAnn\nTom", "Ann; Tom"),
        ("Name,Surname,Age\nAnn,Lee,7", "Ann Lee child"),
        (
            "Name,Tickets,Paid\nAnn Lee,3,10",
            "Ann Lee 3.34; Guest of Ann Lee 3.33; Guest of Ann Lee 3.33",
        ),
        (
            "Timestamp,Email Address,What is your name?,"
            "How many adults?,How many children?,Names of children\n"
            '2026/10/01,a@example.org,Ann Lee,1,2,"Bo Lee and Cy Lee"',
            "Ann Lee adult; Bo Lee child; Cy Lee child",
        ),
        (
            "Order ID,Event name,Buyer first name,Buyer last name,"
            "Attendee first name,Attendee last name,Ticket price\n"
            "1,Sample,Ann,Lee,Bo,Lee,2.50",
            "Bo Lee 2.50",
        ),
        ("Name,Total paid,Refunded amount\nAnn Lee,10,4\nTom Ash,5,5", "Ann Lee 6.00"),
        ("Name,Status\nAnn Lee,Partially refunded\nTom Ash,CANCELLED", "Ann Lee"),
    ],
)
def test_other_kinds_of_list(text, expected):
    assert summary(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Paid\nAnn Lee,1.234", "Line 2: “1.234” could be"),
        ("Name,Paid\nAnn Lee,5,00", "Line 2: it has more cells"),
        ("Name,Quantity\nAnn Lee,2.5", "Line 2: “2.5” is not a number of people"),
        ("Name,Quantity\nAnn Lee,5001", "more than 5,000 players"),
        ("Name\n" + "x" * 61, "longer than 60"),
        ("Name,Paid\n", "no names"),
        ("Name,Paid\nAnn Lee,0.001", "Line 2: “0.001” is not an amount"),
        ("Type\nAdult\nChild", "No column of names"),
        ("Type,Colour\nAdult,Red\nChild,Blue", "No column of names"),
        ("Adult,5.00\nChild,2.50", "No column of names"),
        ("Name,Total\n#1001,5.00", "No column of names"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_cause(text, cause):
    assert cause in summary(text)


def test_nothing_is_dropped_in_silence():
    reading = read("Name,Paid\n,5.00\nAnn Lee,ask Bo")
    assert list(map(str, reading.left_out)) == ["Line 2 is left out: it has no name."]
    assert reading.notes == [
        "Line 3: “ask Bo” is not an amount, so no payment is recorded."
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("£1,234.50", "1234.50"),
        ("1.234,5 €", "1234.50"),
        ("50p", "0.50"),
        ("GBP 5", "5"),
        ("(2.50)", "-2.50"),
        ("£2.50p", "2.50"),
        ("0.500", "0.50"),
        ("1 250,00", "1250"),
        ("5.-", "5"),
    ],
)
def test_amounts(text, value):
    assert amount(text) == Decimal(value)


@pytest.mark.parametrize(
    "text",
    ["0.001", "0,005", "00.125", "01.234", "2.5001", "1.5p", "5 50", "£", ".", "p5"],
)
def test_an_amount_is_never_rounded_or_run_together(text):
    with pytest.raises(RuleError):
        amount(text)


def archive(name, content):
    output = BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, content)
    return output.getvalue()


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: b"x" * (5 * 1024 * 1024 + 1), "over 5 MB"),
        (
            lambda: archive("xl/sharedStrings.xml", b" " * 50_000_000),
            "too big once unpacked",
        ),
        (lambda: archive("word/document.xml", b""), "save it as CSV"),
        (lambda: b"%PDF-1.4\n", "save it as CSV"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x01", "save it as CSV"),
        (lambda: b'Name\n"Ann Lee\nTom Ash\nMei Wong\n', "never closed"),
    ],
)
def test_other_files_are_refused_with_what_to_do(make, advice):
    with pytest.raises(RuleError, match=advice):
        read_rows(make())


def test_a_stray_cell_at_the_foot_of_a_workbook_does_no_harm():
    book, output = Workbook(), BytesIO()
    book.active.append(["Name", "Paid"])
    book.active.append(["Ann Lee", 2.5])
    book.active["A1048576"] = " "
    book.save(output)
    assert summary(output.getvalue()) == "Ann Lee 2.50"


def test_a_hidden_sheet_is_not_read():
    book, output = Workbook(), BytesIO()
    book.active.append(["Name"])
    book.active.append(["Last Year"])
    book.create_sheet().append(["Ann Lee"])
    book.active = 1
    book.worksheets[0].sheet_state = "hidden"
    book.save(output)
    assert summary(output.getvalue()) == "Ann Lee"
