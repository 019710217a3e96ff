"""Lengths of time in round figures, since an estimate is no more exact than that."""

from math import ceil, floor

from scoring.language import gettext, ngettext

STEP = 5
# Anything shorter is given to the minute.
LONG = 15


def round_minutes(minutes: float) -> int:
    step = STEP if minutes >= LONG else 1
    return step * floor(minutes / step + 0.5)


def round_margin(margin: float, length: float) -> int:
    """Round a margin up, to the same step as the length that it goes with."""
    step = STEP if length >= LONG else 1
    return step * ceil(margin / step)


def about(minutes: float) -> str:
    """Return a length of time in words, such as "about 1 hour 35 minutes"."""
    hours, rest = divmod(round_minutes(minutes), 60)
    in_hours = ngettext("%(count)s hour", "%(count)s hours", hours)
    in_minutes = ngettext("%(count)s minute", "%(count)s minutes", rest)
    if hours and rest:
        return gettext(
            "about %(hours)s %(minutes)s", hours=in_hours, minutes=in_minutes
        )
    if hours:
        return ngettext("about %(count)s hour", "about %(count)s hours", hours)
    if rest:
        return ngettext("about %(count)s minute", "about %(count)s minutes", rest)
    return gettext("less than a minute")
