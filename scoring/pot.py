"""Dividing a pot between prizes, and a prize between its winners, to the cent."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

CENT = Decimal("0.01")
WHOLE = 100  # per cent


@dataclass(frozen=True)
class Stake:
    """What a prize takes: an amount, or a share of what the amounts leave."""

    amount: Decimal | None = None
    share: int | None = None  # per cent


def shortfall(pot: Decimal, stakes: Sequence[Stake]) -> Decimal:
    amounts = sum((stake.amount or 0 for stake in stakes), Decimal(0))
    return max(Decimal(0), amounts - pot)


def divide(pot: Decimal, stakes: Sequence[Stake]) -> list[Decimal]:
    """Return each prize's money. The pot must have no shortfall."""
    amounts = [stake.amount or Decimal(0) for stake in stakes]
    shares = [stake.share or 0 for stake in stakes]
    unclaimed = max(0, WHOLE - sum(shares))
    portions = in_proportion(pot - sum(amounts), [*shares, unclaimed])
    return [amount + portion for amount, portion in zip(amounts, portions)]


def in_proportion(money: Decimal, weights: Sequence[int]) -> list[Decimal]:
    """Divide money exactly. Odd cents go to those who lose most by rounding down."""
    cents = int(money / CENT)
    parts = [divmod(cents * weight, sum(weights)) for weight in weights]
    spare = cents - sum(whole for whole, _ in parts)
    lucky = sorted(range(len(parts)), key=lambda index: -parts[index][1])[:spare]
    return [(whole + (index in lucky)) * CENT for index, (whole, _) in enumerate(parts)]
