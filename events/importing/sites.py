"""What ticket sites call their columns, where `vocabulary` alone would misread them.

A site is known by having all of its `signs` among the headings. Headings are written as
`headings.words` leaves them. An empty role means that the column is not read.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Site:
    name: str
    signs: set[str]
    roles: dict[str, str]


SITES = [
    Site(
        "Eventbrite",
        signs={"order #", "attendee status"},
        roles={
            "total paid": "paid",  # for that row, whatever "total" suggests
            "quantity": "quantity",
            "order type": "method",
        },
    ),
    Site(
        "Ticket Tailor",
        signs={"order id", "order cancelled"},
        roles={"total paid": "order_paid", "order items": "ticket"},
    ),
    Site(
        "pretix",
        signs={"order code", "position id"},
        roles={
            "product": "ticket",
            "price": "cost",
            "add on to position id": "addon",
            "invoice address name": "buyer",
            "payment providers": "method",
            "seat name": "",
        },
    ),
    Site(
        "Luma",
        signs={"api id", "approval status"},
        roles={"amount": "cost", "amount discount": "", "coupon code": ""},
    ),
    Site(
        "Shopify",
        signs={"lineitem name", "lineitem quantity"},
        roles={
            "name": "order",
            "total": "order_cost",
            "lineitem quantity": "quantity",
            "outstanding balance": "",
            "shipping name": "",
            "fulfillment status": "",
            "lineitem fulfillment status": "",
            "note attributes": "",
        },
    ),
    Site(
        "TryBooking",
        signs={"booking id", "booking first name"},
        roles={"payment received": "order_paid", "void": "cancelled"},
    ),
]
