"""Forms for a club, its members and its nights."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from events.clubs.queries import REGULARS, next_on_the_rota
from events.clubs.services.nights import Coming
from events.core.forms.fields import Pressed, check_year, with_the_models_limits
from events.core.typed_names import LONGEST_NAME
from events.models import Club, Member, Night, Player, Season

_DATE = forms.DateInput({"type": "date"}, "%Y-%m-%d")


def member_field(
    members: Iterable[Member], label: str, nobody: str
) -> forms.TypedChoiceField:
    by_key = {str(member.pk): member for member in members}
    return forms.TypedChoiceField(
        label=label,
        choices=[("", nobody), *((key, each.name) for key, each in by_key.items())],
        coerce=lambda key: by_key.get(key, key),
        empty_value=None,
        required=False,
    )


class NewClubForm(forms.ModelForm[Club]):
    has_pot = forms.BooleanField(
        label="The entry money is a pot for prizes, and not money raised",
        initial=True,
        required=False,
    )

    class Meta:
        model = Club
        fields = ["name", "repeats"]
        labels = {"name": "The club's name", "repeats": "How often do you meet?"}


class ClubForm(forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["name", "repeats", "usual_date", "substitutes_score_for_members"]
        labels = {
            **NewClubForm.Meta.labels,
            "usual_date": "One of your usual dates",
            "substitutes_score_for_members": "A substitute scores for the member",
        }
        help_texts = {
            "usual_date": "If it is a second Friday, so is each monthly night."
        }
        widgets = {"usual_date": _DATE}


class SeasonForm(forms.ModelForm[Season]):
    prefix = "season"

    class Meta:
        model = Season
        fields = ["name", "best"]
        formfield_callback = with_the_models_limits
        labels = {"name": "This season's name", "best": "Count each member's best"}
        help_texts = {"best": "A number of nights. Leave it empty to count them all."}


class MemberForm(forms.ModelForm[Member]):
    class Meta:
        model = Member
        fields = ["name", "kind", "venue"]
        labels = {"kind": "They are", "venue": "Where they host"}
        help_texts = {"venue": "It becomes the venue of their nights."}
        widgets = {"kind": forms.RadioSelect}


class NewMembersForm(forms.Form):
    names = forms.CharField(
        label="Names, one on each line",
        max_length=15_000,
        widget=forms.Textarea({"rows": 3}),
    )
    substitutes = Pressed()

    def clean_names(self) -> list[str]:
        names = [
            " ".join(line.split()) for line in self.cleaned_data["names"].splitlines()
        ]
        if any(len(name) > LONGEST_NAME for name in names):
            raise forms.ValidationError(
                f"A name can have up to {LONGEST_NAME} letters."
            )
        return list(filter(None, names))


class RemovalForm(forms.Form):
    delete = Pressed()
    erase = Pressed()


class NextNightForm(forms.Form):
    date = forms.DateField(widget=_DATE, validators=[check_year])

    def __init__(self, data: QueryDict | None, club: Club) -> None:
        day, host = next_on_the_rota(club)
        super().__init__(data, initial={"date": day, "host": host.pk if host else ""})
        self.regulars = list(club.members.filter(kind__in=REGULARS))
        self.substitutes = list(club.members.filter(kind=Member.Kind.SUBSTITUTE))
        self.fields["host"] = member_field(self.regulars, "Host", "Nobody")
        for member in self.regulars:
            self.fields[f"coming{member.pk}"] = forms.BooleanField(
                label=member.name, initial=True, required=False
            )
            substitute = member_field(
                self.substitutes, f"Substitute for {member}", "No substitute"
            )
            substitute.widget.attrs["aria-label"] = substitute.label
            self.fields[f"substitute{member.pk}"] = substitute

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [
            (self[f"coming{each.pk}"], self[f"substitute{each.pk}"])
            for each in self.regulars
        ]

    def clean(self) -> None:
        self.coming = []
        for member in self.regulars:
            is_coming = self.cleaned_data.get(f"coming{member.pk}")
            substitute = self.cleaned_data.get(f"substitute{member.pk}")
            if is_coming and substitute:
                raise forms.ValidationError(
                    f"{member} is ticked, and has a substitute. "
                    "Choose one or the other."
                )
            if is_coming:
                self.coming.append(Coming(member))
            elif substitute:
                self.coming.append(Coming(substitute, in_place_of=member))


class WhoWasWhoForm(forms.Form):
    """Which member each of a night's players is."""

    NEW = "new"

    def __init__(self, data: QueryDict | None, night: Night) -> None:
        super().__init__(data, initial={"host": night.host_id})
        members = list(night.season.club.members.all())
        regulars = [each for each in members if each.kind in REGULARS]
        attendances = night.attendances.select_related("member", "in_place_of")
        self.were = {
            each.player_id: Coming(each.member, each.in_place_of)
            for each in attendances
        }
        self.players = {f"player{each.pk}": each for each in night.event.players.all()}
        self.fields["host"] = member_field(members, "Host", "Nobody")
        for name, player in self.players.items():
            called = player.own_name or str(player)
            field: Any = member_field(members, called, "A guest, not in the season")
            field.choices = [*field.choices, (self.NEW, "Add them as a substitute")]
            self.fields[name] = field
            was = self.were.get(player.pk)
            self.initial[name] = was.member.pk if was else ""
            if not (was and was.member in regulars):
                label = f"{called} came in place of"
                self.fields[f"{name}-for"] = member_field(regulars, label, "Nobody")
                self.initial[f"{name}-for"] = (
                    was and was.in_place_of and was.in_place_of.pk
                )

    def members(self) -> dict[Player, Coming | None]:
        """Return who each player is, of those whose answer was changed.

        A newcomer is a member who has not been saved.
        """
        found = {}
        for name, player in self.players.items():
            member = self.cleaned_data[name]
            if member == self.NEW:
                member = Member(name=player.own_name or player.name)
            absent = self.cleaned_data.get(f"{name}-for")
            now = Coming(member, absent) if member else None
            if name in self.data and now != self.were.get(player.pk):
                found[player] = now
        return found
