"""A player's paper card as a form."""

from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Number, Pressed, score_field
from events.core.typed_names import LONGEST_NAME
from events.models import CardRevision, Event, Player
from events.scores.queries.cards import could_be_owners
from events.scores.services.cards import card_in_words
from scoring.rules import Rules
from scoring.words import capitalised, counted

SOMEONE_ELSE = "new"


class _Concealed(forms.TextInput):
    def format_value(self, value: object) -> None:
        return None


class CardForm(forms.Form):
    base = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    confirmed = Pressed()
    is_concealed = False

    def __init__(
        self,
        data: QueryDict | None,
        event: Event,
        saved: CardRevision | None = None,
        from_tables: Mapping[int, int] | None = None,
    ) -> None:
        from_tables = from_tables or {}
        super().__init__(data, initial=_initial(saved, from_tables))
        self.event = event
        self.rules = event.rules_as_played
        self.rounds = range(1, self.rules.rounds + 1)
        for number in self.rounds:
            label = _round_label(self.rules, number)
            field = score_field(label, disabled=number in from_tables)
            self.fields[f"round-{number}"] = field
        self.whole = _whole_night_labels(self.rules)
        for name, label in self.whole.items():
            self.fields[name] = score_field(label)

    def conceal(self) -> None:
        """Show no score but those that are typed into it."""
        self.is_concealed = True
        for box in *self.round_fields(), *self.whole_fields():
            if box.field.disabled:
                box.field.widget = _Concealed(
                    box.field.widget.attrs | {"placeholder": "in"}
                )
            else:
                self.initial.pop(box.name, None)

    def start_in_first_box(self) -> None:
        boxes = [*self.round_fields(), *self.whole_fields()]
        first = next(box for box in boxes if not box.field.disabled)
        first.field.widget.attrs["autofocus"] = True

    def clean(self) -> None:
        unplayed = range(self.rules.rounds + 1, self.event.rules.rounds + 1)
        if any(self.data.get(f"round-{number}") for number in unplayed):
            raise forms.ValidationError(
                f"The night finished after {counted(self.rules.rounds, 'round')}. "
                "If more were played, the organiser can undo the finish."
            )

    def round_fields(self) -> list[forms.BoundField]:
        return [self[f"round-{number}"] for number in self.rounds]

    def whole_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.whole]

    def round_scores(self) -> dict[int, str]:
        return {number: self.cleaned_data[f"round-{number}"] for number in self.rounds}

    def missed_rounds(self) -> list[int]:
        scores = self.round_scores()
        blank = [number for number, typed in scores.items() if typed in ("", None)]
        whole = self.whole_card()
        stands_alone = whole["total"] or (
            self.rules.points_are_optional and whole["wins"]
        )
        is_just_a_total = stands_alone and not self._has_typed_rounds()
        return [] if is_just_a_total else blank

    def whole_card(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.whole}

    def highest_round_score(self) -> int:
        return max(max(game.totals) for game in self.rules.games)

    def rebase(self, saved: CardRevision | None) -> None:
        """Show the card that was saved first. The next save may then replace it."""
        typed = {name: self.data[name] for name in self.data}
        self.data = typed | {"base": saved.number if saved else 0}
        if saved and saved.card.is_in and self.is_concealed:
            news = "saved this card"
        elif saved and saved.card.is_in:
            news = f"saved this card as {card_in_words(saved.payload)}"
        else:
            news = "cleared this card"
        self.add_error(None, f"Someone has just {news}. Save again to replace that.")

    def _has_typed_rounds(self) -> bool:
        return any(box.data for box in self.round_fields() if not box.field.disabled)


class WalkInCardForm(CardForm):
    """A card from someone who is not listed. It asks if they might be after all."""

    name = forms.CharField(max_length=LONGEST_NAME)
    number = forms.IntegerField(
        label="Card number, if it has one", min_value=1, required=False
    )
    age_group = forms.ChoiceField(
        choices=[("", "Not known"), *Player.AgeGroup.choices], required=False
    )
    whose = forms.ChoiceField(
        label="Whose card is it?", required=False, widget=forms.RadioSelect
    )
    taken = "A listed player has that name or number, so nothing is saved yet."

    def __init__(self, data: QueryDict | None, event: Event, searched_for: str) -> None:
        super().__init__(data, event)
        is_number = searched_for.isdecimal()
        self.initial["number" if is_number else "name"] = searched_for
        self.listed: dict[str, Player] = {}
        if data is None:
            first_blank = "name" if is_number else "number"
            self.fields[first_blank].widget.attrs["autofocus"] = True
        else:
            self._offer_listed_players()
        if not self.listed:  # an answer about another name no longer matters
            del self.fields["whose"]

    def clean_whose(self) -> str:
        if not self.cleaned_data["whose"]:
            raise forms.ValidationError(self.taken)
        return str(self.cleaned_data["whose"])

    def owner(self) -> Player:
        """Return the listed player who was chosen, or else a new, unsaved one."""
        data = self.cleaned_data
        stranger = Player(name=data["name"], age_group=data["age_group"])
        return self.listed.get(data.get("whose", ""), stranger)

    def _offer_listed_players(self) -> None:
        name = " ".join(self.data.get("name", "").split())
        typed = self.data.get("number", "").strip()[:9]
        number = int(typed) if typed.isdecimal() else None
        choices = []
        for player in could_be_owners(self.event, name, number):
            self.listed[str(player.number)] = player
            choices.append((str(player.number), f"{player.name}, no. {player.number}"))
        choices.append((SOMEONE_ELSE, "Someone else, who is to be added"))
        self.fields["whose"].choices = choices  # type: ignore[attr-defined]


class BestCardForm(WalkInCardForm):
    """A name and a total, on a night with no list of players."""

    taken = "That name has been typed already, so nothing is saved yet."

    def __init__(self, data: QueryDict | None, event: Event) -> None:
        super().__init__(data, event, searched_for="")
        self.fields["total"].label = "Total"
        self.fields["total"].required = not self.rules.points_are_optional
        self.fields["name"].widget.attrs |= {"autofocus": True, "autocomplete": "off"}


class CardActionForm(forms.Form):
    """Clearing a card, giving it to another player, or not waiting for it."""

    base = Number()
    clear = Pressed()
    absent = Pressed()
    no_card = Pressed()
    owner = Number(required=False)


def _initial(
    saved: CardRevision | None, from_tables: Mapping[int, int]
) -> dict[str, object]:
    initial: dict[str, object] = {"base": 0}
    if saved:
        initial["base"] = saved.number
        initial.update(saved.payload["whole"])
        for number, points in saved.payload["rounds"].items():
            initial[f"round-{number}"] = points
    for number, points in from_tables.items():
        initial[f"round-{number}"] = points
    return initial


def _round_label(rules: Rules, number: int) -> str:
    if len(rules.drawing_games) > 1:
        return f"Round {number}: {rules.round_note(number)}"
    return f"Round {number}"


def _whole_night_labels(rules: Rules) -> dict[str, str]:
    labels = {"total": "Or just the card's total"}
    if rules.ranking == "wins":
        labels["wins"] = "Rounds won"
    if rules.points_are_optional:
        labels["total"] = "Total points, if the card has any"
    return labels | tally_labels(rules)


def tally_labels(rules: Rules) -> dict[str, str]:
    names = rules.game.tally_names()
    return {key: capitalised(names[key]) for key in rules.game.asked_tallies}
