"""Saying who is really at a table."""

from django.http import HttpResponse

from events.forms import show_refusal
from events.forms.players import WhoForm
from events.models import Round
from events.queries.rounds import seating_round
from events.services.seating import say_who_is_there
from events.views.access import Visit, visiting
from scoring.errors import RuleError


@visiting
def who(visit: Visit, number: int, round_number: int) -> HttpResponse:
    event, table = visit.event, visit.table(number)
    at = visit.sitting(table, round_number)
    if at.round.status == Round.Status.CLOSED and at.is_in:
        return visit.go_to("table", number)
    listed = event.players.filter(pk__in=[player.pk for player in at.players])
    # Only those with no score yet, so that one table cannot undo another's sheet.
    others = event.playing.exclude(pk__in=listed)
    others = others.exclude(pk__in=at.round.scores.values("player")).order_by("name")
    is_current = at.round == seating_round(event) and not event.finished
    form = WhoForm(visit.posted, listed, others if is_current else None)
    if form.is_valid():
        try:
            say_who_is_there(
                event,
                at,
                form.cleaned_data["missing"],
                form.cleaned_data.get("extra"),
                visit.role,
            )
            return visit.go_to("sheet", number, round_number)
        except RuleError as error:
            show_refusal(form, error)
    return visit.page(
        "captain/who.html", 422 if form.errors else 200, table=table, at=at, form=form
    )
