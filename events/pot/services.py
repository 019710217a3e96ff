"""Starting a pot, and saying what each prize takes from it."""

from collections.abc import Mapping

from django.db.models import Sum

from events.core.services.changes import changing, log
from events.core.services.edits import escape_for_history, save_edits
from events.models import Event, Prize
from events.setup.services.events import update_event
from scoring.errors import RuleError
from scoring.pot import WHOLE, Stake


def use_a_pot(event: Event) -> None:
    """Make the entry money a pot. Ties go to the host, unless the night is over."""
    with changing(event):
        if not (event.has_pot or event.finished):
            update_event(event, host_settles_ties=True)
        update_event(event, has_pot=True)


def set_stakes(event: Event, stakes: Mapping[Prize, Stake]) -> None:
    with changing(event, *stakes):
        use_a_pot(event)
        for prize, stake in stakes.items():
            for edit in save_edits(
                event, prize, {"amount": stake.amount, "share": stake.share}
            ):
                action = f"Changed “{escape_for_history(prize)}”: {edit.noun}"
                log(event, action, edit.before, edit.after)
        shares = event.prizes.aggregate(total=Sum("share"))["total"] or 0
        if shares > WHOLE:
            raise RuleError(f"The shares come to {shares}%, so nothing was saved.")
