from typing import TYPE_CHECKING

from django import forms

from scoring.errors import RuleError

if not TYPE_CHECKING:
    forms.ModelForm.__class_getitem__ = classmethod(
        lambda cls, _: cls
    )  # lets annotations name the model


def show_refusal(form: forms.BaseForm, error: RuleError) -> None:
    """Put a refusal from the rules or a service beside the field that it is about, if the form has it."""
    form.add_error(error.field if error.field in form.fields else None, error.message)
