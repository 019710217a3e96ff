"""The organiser's forms for the booking page."""

from datetime import UTC, date, datetime
from typing import Any

from django import forms
from django.utils import timezone

from events.bookings.queries.prices import handles_money
from events.core.forms.fields import Pressed, check_year, with_the_models_limits
from events.models import BookingPage, Event, Letter
from events.printing.forms.poster import BookingLink
from events.setup.forms.event import DetailsForm

LONGEST_CLASS = 40


class NightForm(forms.ModelForm[Event]):
    """The event's own details that a booking page cannot do without."""

    class Meta:
        model = Event
        fields = ["date", "starts_at", "venue", "places"]
        formfield_callback = with_the_models_limits
        labels = {"starts_at": "Starts at", "places": "How many places?"}
        help_texts = {"places": "Adults and children. Then there is a waiting list."}
        widgets = DetailsForm.Meta.widgets

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["date"].required = self.fields["places"].required = True
        self.fields["date"].validators.append(check_year)
        self.initial["places"] = self.instance.places or self.instance.expected_players

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if day < timezone.localdate(timezone=self.instance.zone):
            raise forms.ValidationError("That date has passed.")
        return day


class PageForm(forms.ModelForm[BookingPage]):
    """Use it with the event's time zone active, which `closes_at` is typed in."""

    payment_link = BookingLink(
        label="Your own link to pay online",
        max_length=300,
        required=False,
        assume_scheme="https",
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
        help_text="This site takes no payments. You record them under Who has paid.",
    )

    class Meta:
        model = BookingPage
        fields = [
            *("held_by", "contact", "welcome"),
            *("bank_details", "payment_link", "pay_at_door"),
            *(
                "closes_at",
                "offer_hours",
                "asks_class",
                "classes",
                "reminds_day_before",
            ),
        ]
        formfield_callback = with_the_models_limits
        labels = {
            "held_by": "Who is running it?",
            "contact": "An email address for questions",
            "welcome": "A few words for the top of the page",
            "bank_details": "Your bank details, for transfers",
            "pay_at_door": "They can pay at the door",
            "closes_at": "Bookings close at",
            "offer_hours": "Hours to accept a freed place",
            "asks_class": "Ask for a class or house, which becomes their team",
            "classes": "The classes or houses, one on each line",
            "reminds_day_before": "Email everyone a reminder the day before",
        }
        help_texts = {
            "held_by": "Such as Sample PTA. The page says they hold the details.",
            "contact": "It is shown on the page, and replies go to it.",
            "bank_details": "Those who book see them, with a reference to quote.",
            "closes_at": "Leave it empty to close when the night starts.",
            "classes": "Leave it empty to let families type their own.",
        }
        widgets = {
            "welcome": forms.Textarea({"rows": 3}),
            "bank_details": forms.Textarea({"rows": 3}),
            "classes": forms.Textarea({"rows": 3}),
            "closes_at": forms.DateTimeInput(
                {"type": "datetime-local"}, "%Y-%m-%dT%H:%M"
            ),
        }

    def clean_closes_at(self) -> datetime | None:
        closes: datetime | None = self.cleaned_data["closes_at"]
        if closes and closes <= timezone.now():
            raise forms.ValidationError(
                "That time has passed. Choose a later one, or none."
            )
        return closes and closes.astimezone(UTC)  # as it is stored, to compare the two

    def clean_classes(self) -> str:
        lines = [
            " ".join(line.split()) for line in self.cleaned_data["classes"].splitlines()
        ]
        if any(len(line) > LONGEST_CLASS for line in lines):
            raise forms.ValidationError(
                f"Put each on a line of its own, in up to {LONGEST_CLASS} letters."
            )
        return "\n".join(filter(None, lines))

    def clean(self) -> None:
        ways = ["bank_details", "payment_link", "pay_at_door"]
        has_a_way = any(
            self.cleaned_data.get(way) or way in self.errors for way in ways
        )
        if not has_a_way and handles_money(self.instance.event):
            self.add_error("pay_at_door", "Give them at least one way to pay.")


class ReminderForm(forms.Form):
    kind = forms.ChoiceField(
        choices=[(each, each) for each in (Letter.Kind.OWING, Letter.Kind.SOON)]
    )


class UnsentForm(forms.Form):
    forget = Pressed()
