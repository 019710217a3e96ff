"""The app's configuration."""

from django import forms
from django.apps import AppConfig

from events.core.languages import active_language
from scoring import language


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        import beetledrive.checks  # noqa: F401

        language.follow(active_language)
        # So that a form can be declared as ModelForm[Player], for mypy.
        forms.ModelForm.__class_getitem__ = classmethod(lambda cls, _: cls)  # type: ignore[attr-defined]
