from hypothesis import strategies as st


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
    return {"name": "Sample", "parts": draw(st.permutations(parts))}


@st.composite
def rooms(draw):
    """Tables of numbered players, and some who are fixed."""
    sizes = draw(st.lists(st.integers(1, 6), min_size=1, max_size=6))
    numbers = iter(range(100))
    tables = [[next(numbers) for _ in range(size)] for size in sizes]
    return tables, draw(st.sets(st.integers(0, sum(sizes) - 1)))
