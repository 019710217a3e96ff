import pytest

from scoring.durations import about, round_margin


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (0.4, "less than a minute"),
        (0.5, "about 1 minute"),
        (6.04, "about 6 minutes"),
        (14.4, "about 14 minutes"),
        (17.4, "about 15 minutes"),
        (17.5, "about 20 minutes"),
        (58, "about 1 hour"),
        (93, "about 1 hour 35 minutes"),
        (122, "about 2 hours"),
    ],
)
def test_a_length_of_time_is_said_in_round_figures(minutes, words):
    assert about(minutes) == words


@pytest.mark.parametrize(
    ("margin", "length", "rounded"), [(1.1, 6, 2), (3, 93, 5), (5.1, 93, 10), (0, 9, 0)]
)
def test_a_margin_is_never_understated(margin, length, rounded):
    assert round_margin(margin, length) == rounded
