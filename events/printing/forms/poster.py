"""The poster's wording and look."""

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Pressed
from events.models import Event
from events.printing.forms.choices import LABELS, ChoicesForm
from events.setup.forms.event import DetailsForm

_BAD_LINK = "Give a web address, such as https://tickets.example/our-drive."
_AN_EMAIL = (
    "That is an email address, and the booking link is for a web page. "
    "Put it under “How to book” instead."
)


class BookingLink(forms.URLField):
    def clean(self, value: str | None) -> str:
        # With https:// put in front, an email address passes for a site and a user.
        site, _, _ = (value or "").split("://")[-1].partition("/")
        if "@" in site:
            raise forms.ValidationError(_AN_EMAIL)
        return str(super().clean(value))


class PosterForm(ChoicesForm):
    booking_link = BookingLink(
        max_length=300,
        required=False,
        assume_scheme="https",
        # A browser would refuse a "url" field without its https://.
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
        help_text="If people can book online. It becomes a square to scan.",
        error_messages={"invalid": _BAD_LINK},
    )
    make = Pressed()
    prices = Pressed()

    class Meta:
        model = Event
        fields = [
            "date",
            "starts_at",
            "ends_by",
            "venue",
            "cause",
            "how_to_book",
            "booking_link",
            "poster_shape",
            "ink",
        ]
        labels = {**LABELS, "starts_at": "Starts at"}
        help_texts = {
            "how_to_book": "Such as: Send the slip to the school office by Friday."
        }
        widgets = {
            **DetailsForm.Meta.widgets,
            "how_to_book": forms.Textarea({"rows": 3}),
            "poster_shape": forms.RadioSelect,
            "ink": forms.RadioSelect,
        }

    def __init__(self, data: QueryDict | None, event: Event) -> None:
        super().__init__(data, event)
        if not (event.cause or event.rules.game.for_families):
            del self.fields["cause"]  # Settings has it

    def clean_how_to_book(self) -> str:
        return " ".join(self.cleaned_data["how_to_book"].split())


class NewPosterForm(forms.ModelForm[Event]):
    """What the poster can say of an event that is still being made."""

    class Meta:
        model = Event
        fields = [
            "name",
            "date",
            "starts_at",
            "ends_by",
            "language",
            "bilingual",
            "paper_size",
        ]
