"""Connecting phones: the network, the links and the tables' codes."""

from django import forms

from events.forms.fields import Number, Pressed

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
    helper = Pressed()  # and otherwise it is the big screen's


class CodeForm(forms.Form):
    table = Number()
