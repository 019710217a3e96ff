from playwright.sync_api import expect

from tests.browser.hall import press, sees


def test_from_a_list_of_bookings_to_the_treasurer_s_report(hall, lists):
    desk = hall.laptop(hall.sign_in)
    press(desk, "Make an event")
    desk.get_by_label("Name of the event").fill("Sample Fund")
    press(desk, "Make the event")
    desk.get_by_label("Or choose a list").set_input_files(lists / "plain.csv")
    press(desk, "Add them")
    sees(desk, "4 players will be added")
    press(desk, "Add those ticked")
    press(desk, "Takings")
    press(desk, "Prices")
    for field, price in zip(desk.get_by_label("Price").all(), ["5", "2.50", "12"]):
        field.fill(price)
    desk.get_by_label("Cash float").fill("20")
    press(desk, "Save")
    for kind, amount, method in (
        ("Raffle", "31.20", "Cash"),
        ("An expense", "7.45", "Cash"),
        ("An expense", "15", "Card"),
    ):
        desk.locator("[name=kind]").select_option(label=kind)
        desk.get_by_label("Amount").fill(amount)
        desk.get_by_label("Paid by").select_option(label=method)
        press(desk, "Record it")

    door = hall.phone(hall.server.links("sample-fund")["helper"])
    press(door, "Door")
    door.get_by_label("Find a name").press_sequentially("gre")
    expect(door.locator(".arrivals li")).to_have_count(1)
    sees(door, "owes £2.50")
    press(door, "Cash")
    sees(door, "Checked in Joe Green")
    for adults, children, ticket, method in (
        ("Ada Sample", "Bo Sample\nCy Sample", 3, "Card"),
        ("Di Sample", "", 0, "Not now"),
    ):
        press(door, "Add a walk-in")
        door.get_by_label("Adults").fill(adults)
        door.get_by_label("Children").fill(children)
        door.get_by_label("Ticket").select_option(index=ticket)
        door.get_by_label(method).check()
        press(door, "Add and check in")
    sees(door, "5 of 8 here")

    press(desk, "Treasurer's report")
    rows = dict(
        row.locator("th, td").all_inner_texts() for row in desk.locator("tr").all()
    )
    assert rows == {
        "Income": "£58.20",  # 12.50 booked + 2.50 + 12.00 at the door + 31.20
        "Less expenses": "£22.45",
        "Profit": "£35.75",
        "Tickets: Adult": "£10.00",
        "Tickets: Child": "£5.00",
        "Tickets: Family": "£12.00",
        "Raffle": "£31.20",
        "Card": "£12.00",
        "Cash": "£33.70",
        "Online or bank": "£12.50",
        "Expense cash": "£7.45",
        "Expense card": "£15.00",
        "Float": "£20.00",
        "Cash taken": "£33.70",
        "Less cash paid out": "£7.45",
        "Should be in the tin": "£46.25",
        "Di Sample": "£5.00",
        "Owed in all": "£5.00",
    }
