"""Which paper cards are in, and whose they may be."""

from collections import Counter
from collections.abc import Collection

from django.db.models import QuerySet

from events.models import Card, CardRevision, Event, Player
from scoring.cards import ScoreCounts, check_counts, total_fits
from scoring.errors import RuleError
from scoring.formats import figure
from scoring.language import gettext
from scoring.words import folded


def cards_in(event: Event) -> QuerySet[Card]:
    return event.cards.filter(is_in=True)


def card_of(player: Player) -> Card | None:
    """Read a player's card afresh, whether or not it is in."""
    return Card.objects.filter(owner=player).first()


def table_points(player: Player) -> dict[int, int]:
    """Return the rounds that were scored at tables, which a card leaves as they are."""
    return dict(player.scores.values_list("round__number", "points"))


def table_counts(player: Player) -> ScoreCounts:
    """Add up what the tables have recorded for a player."""
    scores = list(player.scores.all())
    tallies: Counter[str] = Counter()
    for score in scores:
        tallies.update(score.tallies or {})
    return ScoreCounts(
        points=sum(score.points for score in scores),
        wins=sum(score.wins == 1 for score in scores),
        losses=sum(score.wins == 0 for score in scores),
        tallies=tallies,
    )


def has_unlisted_cards(event: Event) -> bool:
    """Whether a card, or a winner, has come from outside the list of players."""
    saves = CardRevision.objects.filter(card__event=event)
    walk_ins = saves.filter(key__startswith=CardRevision.WALK_IN)
    return event.on_paper and walk_ins.exists()


def has_no_list(event: Event) -> bool:
    """Whether this is a paper night whose only names came with a card or a prize."""
    listed = event.players.exclude(
        card__revisions__key__startswith=CardRevision.WALK_IN
    )
    return event.on_paper and not listed.exists()


def has_only_best_cards(event: Event) -> bool:
    """Whether most of the room is unknown, so that its size and its order are too.

    That is so on a night with no list, until there are as many cards as its head count.
    """
    if not has_no_list(event):
        return False
    head_count = event.expected_players
    return head_count is None or cards_in(event).count() < head_count


def could_be_owners(event: Event, name: str, number: int | None) -> list[Player]:
    """Return the listed players whom a walk-in's card might belong to."""
    return [
        player
        for player in event.players.all()
        if player.number == number or folded(player.name) == folded(name)
    ]


def check_total_allows(event: Event, player: Player, round: int, points: int) -> None:
    """Refuse a score from a table that the total on the player's card rules out."""
    card = cards_in(event).filter(owner=player).first()
    if card is None or card.total is None:
        return
    scores = table_points(player) | {round: points}
    if not total_fits(event.rules_as_played, card.total, scores):
        raise RuleError(
            gettext(
                "%(name)s's card is in with a total of %(total)s, which cannot "
                "include %(score)s in round %(round)s. If this score is right, "
                "the card must be corrected first.",
                name=player,
                total=figure(card.total),
                score=figure(points),
                round=round,
            ),
            "total",
        )


def check_cards_allow(event: Event, players: Collection[Player]) -> None:
    """Refuse tables' scores, just written, that a card's wins or tallies rule out."""
    if not event.on_paper:
        return
    for card in cards_in(event).filter(owner__in=players).select_related("owner"):
        assert card.owner
        at_tables = table_counts(card.owner)
        total = card.total
        if total is None and (card.rounds or not event.rules.points_are_optional):
            points = card.points_by_round | table_points(card.owner)
            total = sum(points.values())
        on_card = ScoreCounts(total, card.wins, tallies=card.tallies)
        try:
            check_counts(event.rules_as_played, str(card.owner), on_card, at_tables)
        except RuleError as error:
            raise RuleError(
                gettext(
                    "That does not fit %(name)s's card, which is in. %(reason)s "
                    "If this is right, the card must be corrected first.",
                    name=card.owner,
                    reason=error,
                ),
                "total",
            ) from None
