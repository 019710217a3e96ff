"""Connecting phones: the network, the links and the tables' codes."""

from django import forms

from events.forms.fields import Number, Pressed
from events.models import Role

LONGEST_CODE = 20


class JoinForm(forms.Form):
    code = forms.Field(required=False)

    @property
    def typed(self) -> str:
        return str(self.data.get("code", ""))[:LONGEST_CODE]

    def clean_code(self) -> str:
        """However it was spaced, and in either case."""
        return "".join(filter(str.isalnum, self.typed)).upper()


class AdapterForm(forms.Form):
    address = forms.CharField(required=False)


class LinkForm(forms.Form):
    host = Pressed()
    helper = Pressed()

    def clean(self) -> dict[str, Role]:
        """With neither, it is the big screen's."""
        for role in Role.HOST, Role.HELPER:
            if self.cleaned_data[role]:
                return {"role": role}
        return {"role": Role.DISPLAY}


class CodeForm(forms.Form):
    table = Number()
