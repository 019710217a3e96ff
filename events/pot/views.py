"""The pot: who has paid in, what each prize takes, and the envelopes."""

from django.http import HttpResponse

from events.bookings.queries.balances import balances
from events.bookings.queries.prices import charges_for_entry
from events.core.forms.refusals import refusals_on
from events.core.views.guard import visiting_from
from events.core.views.visit import Visit
from events.pot.forms import StakesForm
from events.pot.queries import pot_of
from events.pot.services import set_stakes
from events.prizes.queries import known_results
from events.scores.queries.standings import leaderboard
from events.setup.services.events import update_event


@visiting_from("pot")
def pot(visit: Visit) -> HttpResponse:
    event = visit.event
    results = known_results(event, leaderboard(event))
    form = StakesForm(visit.posted, [result.prize for result in results])
    if form.is_valid():
        with refusals_on(form):
            if form.cleaned_data["no_pot"]:
                update_event(event, has_pot=False)
                return visit.go_to(
                    "takings", say="The entry money now counts as raised."
                )
            set_stakes(event, form.stakes())
            return visit.go_to("pot", say="Saved.")
        event.refresh_from_db()
        results = known_results(event, leaderboard(event))
    everyone = [each for each in balances(event) if not each.is_cancelled]
    return visit.form_page(
        "pot/pot.html",
        form=form,
        pot=pot_of(event, results),
        charges=charges_for_entry(event),
        paid=[each.name for each in everyone if each.paid and not each.owes],
        owing=[each for each in everyone if each.owes],
    )
