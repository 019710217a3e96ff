"""Whose words the site will put in mail."""

from django.contrib.auth.models import User

# The group of those who signed themselves up, or were invited by someone who did.
# Anyone at all could be one, so nothing that they type goes into an email.
UNVOUCHED = "unvouched"


def is_vouched_for(user: User) -> bool:
    return not user.groups.filter(name=UNVOUCHED).exists()
