"""The entry point for a WSGI server other than the embedded one."""

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "beetledrive.settings")
application = get_wsgi_application()

if settings.SITE_URL:
    from events.chores import start_chores

    start_chores()
