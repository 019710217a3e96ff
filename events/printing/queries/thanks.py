"""A thank-you paragraph for a newsletter."""

import re

from django.utils import translation

from events.bookings.queries.takings import raised
from events.core.queries.snapshot import snapshot
from events.models import Event, Player
from events.players.queries.attendance import who_came
from events.prizes.queries import known_results
from events.scores.queries.cards import has_only_best_cards
from events.scores.queries.standings import leaderboard
from scoring.formats import figure, full_date, listed
from scoring.language import gettext
from scoring.names import short_names

# A full stop after a name that has its own ending, such as "Sample Ltd." or "Go!"
_DOUBLED_STOP = re.compile(r"(?<=[.!?])\.$")


@snapshot()
def thank_you(event: Event) -> str:
    with translation.override(event.language):
        sentences = [_opening(event), _figures(event), _winners(event), _donors(event)]
    return " ".join(_DOUBLED_STOP.sub("", each) for each in sentences if each)


def _opening(event: Event) -> str:
    if event.date is None:
        return gettext("Thank you to everyone who came to %(event)s.", event=event.name)
    return gettext(
        "Thank you to everyone who came to %(event)s on %(date)s.",
        event=event.name,
        date=full_date(event.date),
    )


def _figures(event: Event) -> str:
    people = 0 if has_only_best_cards(event) else len(who_came(event))
    total = raised(event)
    facts = {
        "people": figure(people),
        "amount": event.short_money(total),
        "cause": event.cause,
    }
    match people > 1, total > 0, bool(event.cause):
        case True, True, True:
            return gettext(
                "There were %(people)s of us, and we raised %(amount)s for %(cause)s.",
                **facts,
            )
        case True, True, False:
            return gettext(
                "There were %(people)s of us, and we raised %(amount)s.", **facts
            )
        case True, False, True:
            return gettext(
                "There were %(people)s of us, playing in aid of %(cause)s.", **facts
            )
        case True, False, False:
            return gettext("There were %(people)s of us.", **facts)
        case False, True, True:
            return gettext("Together we raised %(amount)s for %(cause)s.", **facts)
        case False, True, False:
            return gettext("Together we raised %(amount)s.", **facts)
    return ""


def _winners(event: Event) -> str:
    names = _public_names(event)
    prizes = []
    for result in known_results(event, leaderboard(event)):
        if result.winners:
            winners = listed(winner.public_name(names) for winner in result.winners)
            prizes.append(f"{winners} ({result.prize})")
    return (
        gettext("Congratulations to %(winners)s.", winners=listed(prizes))
        if prizes
        else ""
    )


def _public_names(event: Event) -> dict[int, str]:
    """Return names for print, shortened on any card that may have a child on it."""
    players = list(event.players.all())
    names = {player.number: player.name for player in players}
    for player in players:
        if player.age_group == Player.AgeGroup.ADULT:
            continue
        for number in player.number, player.shares_with:
            if number in names:
                # One at a time, or a surname would be spelt out to tell two apart.
                names |= short_names({number: names[number]})
    return names


def _donors(event: Event) -> str:
    donors = event.prizes.exclude(donor="").values_list("donor", flat=True)
    if not donors:
        return ""
    return gettext(
        "Thank you also to %(donors)s for giving prizes.",
        donors=listed(dict.fromkeys(donors)),
    )
