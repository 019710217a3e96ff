"""Sign-in links, and the count of what strangers may do only so often."""

from django.conf import settings
from django.db import models

LOCAL_ORGANISER = "organiser"  # the username of a laptop's only organiser


class SignInLink(models.Model):
    """A link that signs an organiser in once, with no password."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    # A hash of the link's key. The key is not stored, so a backup lets nobody in.
    digest = models.CharField(max_length=64, unique=True)
    # A hash of the user's password as it was, so that changing it ends the link.
    password_mark = models.CharField(max_length=64, default="")
    destination = models.CharField(max_length=200)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link for {self.user}"


class Attempt(models.Model):
    """A wrong guess, a booking or an email, stored so that processes share a count."""

    # A hash of what is counted and whose it is, such as a browser's wrong codes.
    by = models.CharField(max_length=64, db_index=True)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Attempt that counts until {self.expires}"
