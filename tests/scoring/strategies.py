from hypothesis import strategies as st

_EITHER = ["body", "head"]
EITHER_FIRST = {
    "name": "Beetle",
    "parts": [
        {"key": "body", "face": 6, "count": 1},
        {"key": "head", "face": 5, "count": 1},
        {"key": "leg", "face": 4, "count": 6, "needs_any": _EITHER},
        {"key": "eye", "face": 3, "count": 2, "needs_any": _EITHER},
        {"key": "feeler", "face": 2, "count": 2, "needs_any": _EITHER},
        {"key": "tail", "face": 1, "count": 1, "needs_any": _EITHER},
    ],
}


@st.composite
def charts(draw, most=3):
    faces = draw(st.lists(st.integers(1, 6), min_size=2, max_size=5, unique=True))
    parts = []
    for index, face in enumerate(faces):
        needs = (
            draw(st.sets(st.sampled_from([part["key"] for part in parts])))
            if parts
            else set()
        )
        parts.append(
            {
                "key": f"p{index}",
                "face": face,
                "count": draw(st.integers(1, most)),
                "needs": sorted(needs),
            }
        )
    for index, part in enumerate(parts[1:], 1):
        if draw(st.booleans()):
            # One is earlier, so that the chart can be finished. Others may be later.
            earlier = draw(st.sampled_from(parts[:index]))
            others = draw(st.lists(st.sampled_from(parts), max_size=2))
            part["needs_any"] = [each["key"] for each in [*others, earlier]]
    return {"name": "Sample", "parts": draw(st.permutations(parts))}


@st.composite
def rooms(draw):
    """Tables of numbered players, and some who are fixed."""
    sizes = draw(st.lists(st.integers(1, 6), min_size=1, max_size=6))
    numbers = iter(range(100))
    tables = [[next(numbers) for _ in range(size)] for size in sizes]
    return tables, draw(st.sets(st.integers(0, sum(sizes) - 1)))
