"""The built-in creatures: their charts, their words and their pictures."""

from itertools import chain

import pytest

from scoring.artwork import strokes
from scoring.artwork.creatures import CREATURES, palette_for
from scoring.artwork.shapes import circle, mark, path, put, symmetrical
from scoring.chart import MOST_OF_A_PART
from scoring.creatures import CHARTS, GROUPS, TITLES, built_in_key
from scoring.errors import RuleError
from scoring.games import load
from scoring.words import uncapitalised


def points_along(shape):
    """Its corners, and points along its curves, whose handles may lie further out."""
    here = None
    for verb, points in shape.commands:
        if verb == "C":
            for t in 0.25, 0.5, 0.75:
                shares = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
                for axis in zip(here, *points):
                    yield sum(share * value for share, value in zip(shares, axis))
        if points:
            here = points[-1]
            yield from here


@pytest.mark.parametrize("key", CHARTS)
def test_a_built_in_chart_uses_every_face_and_has_a_picture_of_every_piece(key):
    chart = CHARTS[key]
    assert sorted(part.face for part in chart.parts) == [1, 2, 3, 4, 5, 6]
    assert 8 <= chart.size <= 14
    assert len(strokes(chart)) == chart.size
    assert built_in_key(chart) == key


@pytest.mark.parametrize("artwork", CREATURES)
def test_any_count_of_any_part_stays_in_the_square(artwork):
    for part, paint in CREATURES[artwork].items():
        for count in range(1, MOST_OF_A_PART + 1):
            pieces = paint(count)
            assert len({tuple(piece) for piece in pieces}) == count, part
            for shape in chain.from_iterable(pieces):
                figures = list(points_along(shape))
                assert min(figures) >= 0, (part, count)
                assert max(figures) <= 100, (part, count)


def test_every_chart_is_in_one_group_under_a_title_of_its_own():
    assert list(GROUPS) == ["Beetles", "Seasons", "Others"]
    assert sorted(chain.from_iterable(GROUPS.values())) == sorted(CHARTS)
    assert len(set(TITLES.values())) == len(CHARTS)


@pytest.mark.parametrize("key", ["beetle-classic", "beetle-body-one"])
def test_a_renumbered_beetle_is_drawn_in_the_usual_order(key):
    assert {part.key: part.needs for part in CHARTS[key].parts} == {
        "body": (),
        "head": ("body",),
        "leg": ("body",),
        "tail": ("body",),
        "eye": ("head",),
        "feeler": ("head",),
    }


@pytest.mark.parametrize(
    ("name", "in_a_sentence"),
    [
        ("Beetle", "beetle"),
        ("Sea serpent", "sea serpent"),
        ("Father Christmas", "Father Christmas"),
        ("Christmas tree", "Christmas tree"),
        ("Easter bunny", "Easter bunny"),
        ("Santa's elf", "Santa's elf"),
        ("UFO", "UFO"),
    ],
)
def test_a_name_keeps_only_the_capitals_that_belong_to_it(name, in_a_sentence):
    assert uncapitalised(name) == in_a_sentence


@pytest.mark.parametrize(
    ("key", "entry", "ending"),
    [
        (
            "santa",
            {"body": 1, "boot": 3},
            "3 boots, but Father Christmas has only 2.",
        ),
        ("christmas-tree", {"tree": 2}, "2 trees, but a Christmas tree has only 1."),
        (
            "pumpkin",
            {"body": 1, "mouth": 1, "tooth": 4},
            "4 teeth, but a pumpkin has only 3.",
        ),
    ],
)
def test_a_refusal_names_the_creature_properly(key, entry, ending):
    with pytest.raises(RuleError) as refusal:
        load(key).read(entry, ["Tom"])
    assert str(refusal.value) == f"Tom has {ending}"


def test_half_a_shape_is_completed_by_its_reflection():
    shape = symmetrical("M0 0 L4 1 C5 2 3 6 0 7", "main")
    assert shape == path("M0 0 L4 1 C5 2 3 6 0 7 C-3 6 -5 2 -4 1 L0 0", "main")


def test_a_smaller_piece_has_finer_lines_down_to_a_limit():
    piece = [path("M0 0 L1 1"), mark(circle(0, 0, 1, "main"))]
    assert [shape.weight for shape in put(piece, (0, 0), scale=0.5)] == [0.5, 0.35]
    assert [shape.weight for shape in put(piece, (0, 0), scale=0.1)] == [0.3, 0.3]


def test_only_a_palettes_fills_have_a_colour():
    pumpkin = palette_for("pumpkin")
    assert pumpkin.colour("main") == "#f58a24"
    assert [pumpkin.colour(fill) for fill in ("none", "ink", "tip")] == [None] * 3
    assert palette_for("snail").colour("light") == "#ffffff"


def test_a_drive_s_title_has_its_capitals():
    assert load("christmas-tree").drive_title == "Christmas Tree Drive"
