"""Choosing an exported event to restore."""

from django import forms
from django.conf import settings

from events.storage.services.archive import LARGEST_FILE
from scoring.errors import RuleError

LARGEST_ON_A_SITE = 10_000_000


class RestoreForm(forms.Form):
    # A missing or empty file is let through, to be refused like any other bad one.
    file = forms.FileField(required=False, allow_empty_file=True)

    def content(self) -> bytes:
        """Return the file's bytes, stopping one past the limit so that excess shows."""
        file = self.cleaned_data["file"] if self.is_valid() else None
        if file and settings.SITE_URL and file.size > LARGEST_ON_A_SITE:
            raise RuleError(
                "That event is over 10 MB, "
                "and restoring it could hold up other nights. "
                "Ask whoever runs the site to restore it."
            )
        return bytes(file.read(LARGEST_FILE + 1)) if file else b""
