"""Remakes the pictures in docs/images. Run with `python -m docs.screenshots`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from tests.browser.hall import Hall, press, sees
from tests.servers import Server

IMAGES = Path(__file__).parent / "images"
GAP = 24


def picture(page):
    return Image.open(BytesIO(page.screenshot(animations="disabled", caret="initial")))


def save(name, *pictures):
    """Side by side, at one height."""
    height = min(each.height for each in pictures)
    scaled = [
        each.resize((each.width * height // each.height, height), Image.LANCZOS)
        for each in pictures
    ]
    sheet, x = (
        Image.new(
            "RGB",
            (sum(each.width + GAP for each in scaled) + GAP, height + 2 * GAP),
            "#d9d6cd",
        ),
        GAP,
    )
    for each in scaled:
        sheet.paste(each, (x, GAP))
        x += each.width + GAP
    sheet.quantize(128, dither=Image.Dither.NONE).save(
        IMAGES / f"{name}.png", optimize=True
    )


def printed(server, slug, document):
    server.output("pdf", slug, document, "-o", server.folder / "page.pdf")
    return (
        pypdfium2.PdfDocument((server.folder / "page.pdf").read_bytes())[0]
        .render(scale=1.2)
        .to_pil()
    )


def tap(side, **counts):
    for part, count in counts.items():
        side.locator(f"[data-part={part}] [value='{count}']").check()


with TemporaryDirectory() as folder, Hall(Server(folder)) as hall:
    event = hall.server.demo(
        "--players", 40, "--played", 2, "--movement", "up-and-down"
    )
    phone = hall.phone(event["tables"][3], width=375)
    sides = phone.locator("details.side").all()
    tap(sides[0], body=1, head=1, leg=4, eye=2, feeler=1)
    press(sides[0], "Next player")
    tap(sides[1], body=1, tail=1, leg=3)
    entering = picture(phone)
    press(sides[1], "Next player")
    press(sides[2], "Beetle!")
    press(sides[2], "Next player")
    tap(sides[3], body=1, leg=6)
    press(phone, "Send scores")
    sees(phone, "Saved.")
    save("phones", entering, picture(phone))
    save(
        "overview",
        entering,
        picture(hall.laptop(event["display"])),
        printed(hall.server, event["slug"], "cards"),
    )
    save("desk", picture(hall.laptop(event["desk"], 1200, 680)))
    save(
        "printing",
        *(
            printed(hall.server, event["slug"], each)
            for each in ("cards", "chart", "slips")
        ),
    )
