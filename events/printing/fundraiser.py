"""What the poster, the tickets and the summary need to know, besides the job."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Price:
    ticket: str
    amount: str


@dataclass(frozen=True)
class Advert:
    """For the poster and the tickets. Whatever is not known is empty."""

    date: str = ""
    time: str = ""
    place: str = ""
    prices: Sequence[Price] = ()
    how_to_book: str = ""
    link: str = ""

    shape: str = "poster"  # or flyers, or square
    colour: bool = True
    ticket_numbers: range = range(0)


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    is_total: bool = False


@dataclass(frozen=True)
class Summary:
    headlines: Sequence[Fact] = ()
    attendance: Sequence[Fact] = ()
    money: Sequence[Fact] = ()
    winners: Sequence[Fact] = ()
