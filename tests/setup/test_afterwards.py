import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from events.bookings.services.takings import record_payment
from events.formats.schema import VERSION
from events.importing.services.lists import import_bookings
from events.models import Event, Payment, Seat
from events.players.services.players import remove_player, update_player
from events.prizes.services import choose_winners
from events.rounds.services import next_round
from events.seating.queries.plan import routes
from events.setup.services.copying import copy_event
from events.setup.services.erasing import delete_event, erase_names
from events.setup.services.events import update_event
from events.storage.queries import report_rows, standings_rows
from events.storage.services.archive import export_event, restore_event
from scoring.errors import RuleError
from tests.nights import (
    make_night,
    orders,
    play_round,
    player,
    seats,
    send,
    totals,
    url,
)


def everything(event):
    seats = Seat.objects.filter(round__event=event).order_by(
        "round__number", "player__number"
    )
    return (
        standings_rows(event),
        list(
            seats.values_list(
                "round__number",
                "table__number",
                "position",
                "side",
                "player__number",
            )
        ),
        routes(event),
        list(event.log.values_list("at", "author", "action", "before", "after")),
        report_rows(event),
    )


def test_a_paper_night_comes_back_the_same(night, desk, card, round_trip):
    send(night, 1, 9, 7, 5, 3)
    desk.post(url(night, "scoring"), {"paper": ""})
    card(night, 1, round_3=13)
    card(night, 2)
    card(night, 5, total=20)
    night.refresh_from_db()
    assert everything(round_trip(night)) == everything(night)


def test_printed_codes_are_kept_where_they_are_free(night):
    codes, exported = (
        {table.code for table in night.tables.all()},
        export_event(night).encode(),
    )
    assert not codes & {
        table.code for table in restore_event(night.owner, exported).tables.all()
    }
    delete_event(night)
    assert codes == {
        table.code for table in restore_event(night.owner, exported).tables.all()
    }


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.update(version=VERSION + 1), "newer version"),
        (lambda data: data.update(version=0), "damaged"),
        (lambda data: data.update(format="other"), "not an event"),
        (lambda data: data.pop("seats"), "damaged"),
        (lambda data: data["seats"][0].update(player=-1), "damaged"),
        (lambda data: data["seats"][0].update(player=1), "damaged"),
        (lambda data: data["players"][0].update(name="x" * 61), "damaged"),
        (lambda data: data["players"][0].update(name=[]), "damaged"),
        (lambda data: data["rounds"][0].update(number=5), "damaged"),
        (lambda data: data["scores"][3].update(wins=1), "damaged"),
        (lambda data: data["event"].update(last_player_number=10), "damaged"),
        (lambda data: data["event"].update(finished=True), "damaged"),
        (lambda data: data["tables"][0].update(code="A", key="k" * 22), "damaged"),
        (lambda data: data["tables"][0].update(code="AAAAAA", key="k"), "damaged"),
        (lambda data: data["rounds"][0].update(movement="sideways"), "no movement"),
        (
            lambda data: data["scores"][0].update(entry={"total": 8}, points=8),
            "damaged",
        ),
        (lambda data: data["scores"][0].update(tallies={"finished": 1}), "not what"),
        (lambda data: data["scores"][0].update(points=12), "not what was entered"),
        (
            lambda data: data["revisions"][0]["payload"]["entries"].update(
                {"1": {"total": 14}}
            ),
            "A cannot have 14",
        ),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(night, damage, message):
    play_round(night)
    data = json.loads(export_event(night))
    damage(data)
    with pytest.raises(RuleError, match=message):
        restore_event(night.owner, json.dumps(data).encode())
    assert Event.objects.count() == 1


@pytest.mark.parametrize("change", [{"total": 31}, {"wins": 2}])
def test_a_file_in_which_a_card_is_not_as_it_was_typed_is_refused(card, change):
    paper = make_night("AB", on_paper=True, ranking="wins")
    card(paper, 1, total=30, wins=1)
    data = json.loads(export_event(paper))
    data["cards"][0].update(change)
    with pytest.raises(RuleError, match="damaged"):
        restore_event(paper.owner, json.dumps(data).encode())


def test_a_file_with_more_rounds_played_than_its_rules_have_is_refused(night):
    next_round(night, 1, movers={})
    data = json.loads(export_event(night))
    data["event"]["rules_data"]["rounds"] = 1
    with pytest.raises(RuleError, match="damaged"):
        restore_event(night.owner, json.dumps(data).encode())


def test_names_stay_text_in_spreadsheets(desk):
    names = ["=1+1", "+44", "-Zoë", "@home"]
    night = make_night(names)
    send(night, 1, 9, 7, 5, 3)
    for sheet in "standings", "players":
        cells = load_workbook(
            BytesIO(desk.get(url(night, "export", f"{sheet}.xlsx")).content)
        ).active["B"][1:]
        assert [(cell.value, cell.data_type) for cell in cells] == [
            (name, "s") for name in names
        ]
        text = desk.get(url(night, "export", f"{sheet}.csv")).content
        assert text.startswith(b"\xef\xbb\xbf")
        assert [line.split(",")[1] for line in text.decode().splitlines()[1:]] == [
            f"'{name}" for name in names
        ]


def test_erasing_reaches_every_name_and_note_and_keeps_the_totals(db):
    night = make_night(["Secret A", "Secret B", "Secret C", "Secret D"])
    remove_player(night, player(night, "Secret D"))
    update_player(
        night,
        player(night, "Secret A"),
        name="Secret E",
        notes="Secret",
        group="Secret",
    )
    record_payment(night, Payment(kind="donations", amount=5, note="Secret"))
    send(night, 1, 9, 7, 5)
    erase_names(night)
    assert "Secret" not in export_event(night)
    assert totals(night) == {"Player 1": 9, "Player 2": 7, "Player 3": 5}


def test_a_copy_has_the_set_up_and_none_of_the_night(night):
    play_round(night)
    night.tickets.update(price=3)
    copy = copy_event(night)
    assert (copy.rules, [ticket.price for ticket in copy.tickets.all()]) == (
        night.rules,
        [3, 3, 3],
    )
    assert (copy.players.count(), copy.scores.count(), copy.prizes.count()) == (0, 0, 2)


def test_a_copy_keeps_the_details_and_the_family_ticket_but_no_winner(db):
    night = make_night("AB", on_paper=True)
    update_event(night, venue="Sample Hall", cash_float=20)
    choose_winners(night, night.prizes.first(), [2])
    copy = copy_event(night)
    assert (copy.on_paper, copy.venue, copy.cash_float) == (True, "Sample Hall", 20)
    assert copy.tickets.get(admits__gt=1).name == "Family"
    assert [prize.chosen for prize in copy.prizes.all()] == [[], []]


def test_erasing_reaches_booked_names_and_leaves_no_namesakes(db):
    night = make_night([], start=False)
    import_bookings(night, orders("Secret\nSecret"), last_number=0)
    erase_names(night)
    assert "Secret" not in export_event(night)
    assert list(totals(night)) == ["Player 1", "Player 2"]


def test_a_group_still_stays_put_once_its_name_is_erased(db):
    night = make_night("ABCDEFGH")
    update_player(night, player(night, "A"), group="Sample family")
    erase_names(night)
    play_round(night)
    next_round(night, 1)
    assert seats(night).replace("Player ", "") == "1456 2378"
