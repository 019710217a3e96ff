import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.artwork import strokes
from scoring.artwork.copies import Bounds
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.errors import RuleError

BODY = [[[20, 40, 60, 40, 60, 70, 20, 70, 20, 40]]]  # its middle is 40 across
LEG = [[20, 50, 4, 50]]


def creature(sketch, count=1, body_sketch=BODY):
    body = {"key": "body", "face": 6, "count": 1, "sketch": body_sketch}
    leg = {"key": "leg", "face": 1, "count": count, "needs": ["body"], "sketch": sketch}
    return Chart.from_data({"name": "Thing", "parts": [body, leg]})


def legs(sketch, count):
    picture = strokes(creature(sketch, count))
    return [Bounds.of(stroke.shapes) for stroke in picture if stroke.part == "leg"]


def centres(sketch, count):
    return [tuple(map(round, bounds.centre)) for bounds in legs(sketch, count)]


def test_one_leg_is_mirrored_about_the_body_and_then_stacked():
    expected = [(12, 50), (68, 50), (12, 60), (68, 60), (12, 40), (68, 40)]
    assert centres([LEG], 6) == expected


def test_a_copied_leg_stays_attached_to_a_sloping_side():
    diamond = [[[50, 14, 86, 50, 50, 86, 14, 50, 50, 14]]]
    chart = creature([[[14, 50, 2, 50]]], count=3, body_sketch=diamond)
    third = Bounds.of(strokes(chart)[-1].shapes)
    # Ten below the corner is (14, 60), and the side's nearest point is (19, 55).
    assert (third.right, third.top) == pytest.approx((19, 55), abs=1)


def test_an_upright_piece_in_the_middle_makes_a_row():
    assert centres([[[40, 70, 40, 90]]], 3) == [(40, 80), (50, 80), (30, 80)]


def test_a_piece_with_no_room_beside_it_is_repeated_inside_itself():
    frame = [[0, 0, 90, 0, 90, 90, 0, 90, 0, 0]]
    assert [bounds.width for bounds in legs([frame], 2)] == pytest.approx([90, 60])


def test_pieces_beyond_the_count_are_kept_but_not_drawn():
    sketch = [LEG, [[70, 10, 70, 30]]]
    assert centres(sketch, 2) == [(12, 50), (70, 20)]
    assert centres(sketch, 1) == [(12, 50)]
    assert creature(sketch, 1).to_data()["parts"][1]["sketch"] == sketch


def test_a_corner_stays_sharp_and_a_single_point_is_a_dot():
    _, leg = strokes(creature([[[0, 0, 9, 0, 9, 9], [5, 5]]]))
    corner, dot = leg.shapes
    assert corner.svg_path == "M0 0C0 0 9 0 9 0C9 0 9 9 9 9"
    assert dot.is_solid


def test_there_is_no_picture_until_every_part_has_one():
    assert strokes(creature(None)) == strokes(creature([[]])) == []


def test_a_sketch_adds_a_part_to_a_built_in_picture():
    data = CHARTS["beetle"].to_data()
    data["parts"][2] |= {"key": "sting", "sketch": [LEG]}
    picture = strokes(Chart.from_data(data))
    assert (len(picture), picture[-1].part) == (13, "sting")


def test_charts_that_differ_only_in_a_sketch_are_equal_but_not_the_same():
    assert creature([LEG]) == creature(None)
    assert not creature([LEG]).is_same(creature(None))


POINT = st.tuples(st.integers(0, 100), st.integers(0, 100))
LINE = st.lists(POINT, min_size=1, max_size=5).map(lambda points: sum(points, ()))
PIECE = st.lists(LINE, min_size=1, max_size=2)


@given(st.lists(PIECE, min_size=1, max_size=3), st.integers(1, 8))
def test_any_sketch_gives_every_piece_and_stays_in_its_square(sketch, count):
    found = legs(sketch, count)
    assert len(found) == count
    for bounds in found:
        # A dot on the edge overhangs it by its radius.
        assert min(bounds.left, bounds.top) > -3
        assert max(bounds.right, bounds.bottom) < 103


@pytest.mark.parametrize(
    ("sketch", "reason"),
    [
        ("M0 0", "must be a list of pieces"),
        ([5], "must be a list of pieces"),
        ([LEG] * 9, "up to 8 pieces"),
        ([[[]]], "pairs of whole numbers"),
        ([[[1, 2, 3]]], "pairs of whole numbers"),
        ([[[1, 101]]], "from 0 to 100"),
        ([[[1, -1]]], "from 0 to 100"),
        ([[[1, 2.5]]], "whole numbers"),
        ([[[1, True]]], "whole numbers"),
        # The body has one line, of five points.
        ([LEG * 150], "151 lines. The most is 150."),
        ([[[1, 2] * 996]], "1,001 points. The most is 1,000."),
    ],
)
def test_a_sketch_beyond_the_limits_is_refused_with_the_reason(sketch, reason):
    with pytest.raises(RuleError, match=reason):
        creature(sketch)
