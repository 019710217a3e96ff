import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import core, night

ROWS = {
    "save": ("Save one sheet", "10 ms"),
    "standings": ("Full standings page", "80 ms"),
    "poll": ("Poll with nothing new", "2 ms"),
    "next": ("Seat the next round, and back up", "300 ms"),
    "page": ("Phone's page with all assets", "110 KB"),
    "start": ("Start to first page", "1.5 s"),
    "memory": ("Memory, after all of this", "90 MB"),
    "burst": ("Up to 250 tables send in a second, p95", "1 s, 0 lost"),
    "worst": ("The slowest of five such bursts, p95", ""),
    "redraw": ("Slowest desk or big screen in a burst", ""),
    "cards": ("Named score cards for everyone", "1 s"),
    "printing": ("Slowest save while those print", ""),
}


def show(headings, rows):
    for cells in headings, ["---"] * len(headings), *rows:
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)


parser = argparse.ArgumentParser(
    description="Measure beetledrive on loopback, and print Markdown tables."
)
parser.add_argument("--players", type=int, nargs="*", default=[100, 1000])
sizes = parser.parse_args().players
with TemporaryDirectory() as folder:
    columns = [
        night.floor(Path(folder, "floor")),
        *(night.measure(Path(folder, str(size)), size) for size in sizes),
    ]
show(
    ["", "Target at 1,000", "Bare Django", *(f"{size:,} players" for size in sizes)],
    [
        [*about, *(column.get(key, "") for column in columns)]
        for key, about in ROWS.items()
    ],
)
show(
    [
        "Mixer: players, rounds",
        "Target repeats",
        "Seeds 1, 2, 3",
        "Slowest (target 3 s)",
    ],
    core.mixer_rows(),
)
show(["Odds", "Target", "Time"], core.odds_rows())
