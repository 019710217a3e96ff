"""The winners' names, on a paper night with no list of players."""

from django import forms
from django.http import QueryDict
from django.utils.html import escape

from events.core.queries.facts import Facts, fact_name
from events.prizes.queries import Result, box_name, names_typed
from events.scores.services.winners import WINNERS
from scoring.formats import listed

LONGEST_BOX = 400


class WinnersByNameForm(forms.Form):
    """A box for each prize."""

    def __init__(self, data: QueryDict | None, results: list[Result]) -> None:
        self.stored = names_typed(results)
        super().__init__(data, initial=self.stored)
        for result in results:
            if box_name(result.prize) in self.stored:
                self.fields[box_name(result.prize)] = forms.CharField(
                    label=result.prize.title,
                    help_text=escape(_what_the_cards_say(result)),
                    max_length=LONGEST_BOX,
                    required=False,
                    widget=forms.TextInput({"autocomplete": "off"}),
                )

    def facts(self) -> Facts:
        return {fact_name(WINNERS, box): text for box, text in self.stored.items()}

    def typed(self) -> dict[str, str]:
        """Return what each box holds, leaving out any prize that the page lacked."""
        boxes = [box for box in self.fields if box in self.data]
        return {box: " ".join(self.cleaned_data[box].split()) for box in boxes}


def _what_the_cards_say(result: Result) -> str:
    if result.is_named:
        return result.how if result.doubtful else ""
    if result.winners:
        return f"Leave this empty, and the cards give it to {listed(result.winners)}."
    if result.tied:
        return (
            f"{listed(result.undecided)} are tied. Hold a roll-off, or type them all."
        )
    if not result.needs_a_name:
        return result.how
    return "For whoever came last." if result.prize.kind == "booby" else ""
