import re

from django import forms

from events.models import Player

LONGEST_NAME = 60
WHEN = forms.BooleanField(label="They start from the next round", required=False)


class NamesForm(forms.Form):
    names = forms.CharField(
        label="Add players",
        help_text="Type or paste names, one on each line.",
        widget=forms.Textarea({"rows": 6}),
        error_messages={"required": "Type at least one name."},
    )
    next_round = WHEN

    def clean_names(self) -> list[str]:
        lines = (re.sub(r"^\s*\d+[.)]\s", "", line) for line in self.cleaned_data["names"].splitlines())
        names = [" ".join(line.split()) for line in lines if line.strip()]
        if too_long := [name for name in names if len(name) > LONGEST_NAME]:
            raise forms.ValidationError(f"“{too_long[0][:30]}…” is longer than {LONGEST_NAME} letters.")
        return names


class PlayerForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = ["name", "age_group", "fixed", "group", "notes"]
        labels = {"group": "Group that stays together"}
        help_texts = {
            "fixed": "For a wheelchair user, say, or a captain who stays put.",
            "group": "Give a parent and child the same word here, such as their surname. They stay at one table.",
        }
