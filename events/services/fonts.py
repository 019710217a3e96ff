from tempfile import TemporaryDirectory

from events.queries.printing import font_path


def save_font(owner_id: int, data: bytes) -> None:
    """Keep an organiser's font for all their events, provided that it can be put in a PDF."""
    from events.printing.lettering import (
        check_font,
    )  # ReportLab is too heavy to load at start-up

    check_font(data)
    path = font_path(owner_id)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = path.parent / folder / path.name
        draft.write_bytes(data)
        draft.replace(path)
