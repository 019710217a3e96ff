"""What is in the pot, and what goes in each envelope."""

from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING
from events.bookings.queries.takings import report
from events.core.queries.snapshot import snapshot
from events.models import Event, Prize
from events.prizes.queries import Contender, Result
from scoring.pot import Stake, divide, in_proportion, shortfall


@dataclass(frozen=True)
class Payout:
    result: Result
    money: Decimal

    @property
    def envelopes(self) -> list[tuple[Contender, Decimal]]:
        winners = self.result.winners
        return (
            list(zip(winners, in_proportion(self.money, [1] * len(winners))))
            if winners
            else []
        )


@dataclass(frozen=True)
class Pot:
    total: Decimal
    short_by: Decimal  # of the prizes' fixed amounts. If it is, nothing is divided.
    payouts: list[Payout]

    @property
    def left_over(self) -> Decimal:
        return self.total - sum((payout.money for payout in self.payouts), NOTHING)

    def money_for(self, prize: Prize) -> Decimal:
        return next(
            (each.money for each in self.payouts if each.result.prize == prize), NOTHING
        )


@snapshot()
def pot_of(event: Event, results: list[Result]) -> Pot:
    """Divide the entry money that has been paid. A prize that nobody wins stays in it.

    Those who share a place also share the places below, which they have used up.
    """
    total = report(event).pot
    stakes = [Stake(each.prize.amount, each.prize.share) for each in results]
    if short_by := shortfall(total, stakes):
        return Pot(total, short_by, [])
    payouts: list[Payout] = []
    for result, money in zip(results, divide(total, stakes)):
        if result.is_shared_away:
            above = payouts.pop()
            payouts.append(Payout(above.result, above.money + money))
        elif result.is_on_offer:
            payouts.append(Payout(result, money))
    return Pot(total, NOTHING, [payout for payout in payouts if payout.money])
