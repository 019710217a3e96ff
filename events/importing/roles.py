"""What a column can hold, and what the organiser sees that called."""

Columns = dict[int, str]  # column -> role

ROLE_GROUPS = {
    "Who": {
        "name": "Name",
        "first": "First name",
        "last": "Surname",
        "guests": "Other players' names",
        "young": "Children's names",
        "separate": "Names, each their own booking",
        "buyer": "Who booked",
        "buyer_first": "First name of who booked",
        "buyer_last": "Surname of who booked",
        "age": "Adult or child",
        "team": "Team, class or house",
        "notes": "Notes",
    },
    "What they booked": {
        "ticket": "Kind of ticket",
        "variant": "Size or variety of the ticket",
        "quantity": "Number of tickets",
        "order_quantity": "Tickets in the whole order",
        "adults": "Number of adults",
        "children": "Number of children",
        "places": "Number of this kind of ticket",
        "more": "Number of extra guests",
        "extra": "Number of this extra",
        "donation": "Amount donated",
        "addon": "Is an extra? (yes or no)",
    },
    "Money": {
        "paid": "Amount paid",
        "order_paid": "Paid for the whole order",
        "cost": "Cost of the row",
        "order_cost": "Cost of the whole order",
        "due": "Cost, still to be paid",
        "each": "Price of one",
        "balance": "Amount still owed",
        "is_paid": "Paid? (yes or no)",
        "method": "How it was paid",
        "refunded": "Amount refunded",
    },
    "The order": {
        "order": "Order number",
        "email": "Email, only to tell orders apart",
        "status": "Status of the booking",
        "cancelled": "Cancelled? (yes or no)",
    },
}
ROLES = {role: label for each in ROLE_GROUPS.values() for role, label in each.items()}

PLAYER_ROLES = {"name", "first", "last", "young", "separate"}
BUYER_ROLES = {"buyer", "buyer_first", "buyer_last"}
NAME_ROLES = PLAYER_ROLES | BUYER_ROLES  # a list needs one of these
TALLY_ROLES = {"adults", "children", "places", "extra"}  # the heading says of what
COUNT_ROLES = {"quantity", "order_quantity", "adults", "children", "places", "more"}
AMOUNT_ROLES = {"paid", "order_paid", "cost", "order_cost", "due", "each", "balance"}
# Several columns may have one of these. Any other role goes to one column.
SHARED_ROLES = TALLY_ROLES | {"guests", "young", "separate", "notes", "status"}


def column_of(columns: Columns, *roles: str) -> int | None:
    for index, role in columns.items():
        if role in roles:
            return index
    return None
