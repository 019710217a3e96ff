"""Runs every benchmark, and prints the figures as Markdown tables."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import core, night

# Each figure's label and target, by its key.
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
    rule = ["---"] * len(headings)
    for cells in [headings, rule, *rows]:
        print("|", " | ".join(map(str, cells)), "|")
    print(flush=True)


def _show_nights(sizes):
    headings = ["", "Target at 1,000", "Bare Django"]
    with TemporaryDirectory() as folder:
        columns = [night.floor(Path(folder, "floor"))]
        for size in sizes:
            headings.append(f"{size:,} players")
            columns.append(night.measure(Path(folder, str(size)), size))

    rows = []
    for key, (label, target) in ROWS.items():
        figures = [column.get(key, "") for column in columns]
        rows.append([label, target, *figures])
    show(headings, rows)


def _main():
    parser = argparse.ArgumentParser(
        description="Measure beetledrive on loopback, and print Markdown tables."
    )
    parser.add_argument("--players", type=int, nargs="*", default=[100, 1000])
    _show_nights(parser.parse_args().players)

    mixer_headings = [
        "Mixer: players, rounds",
        "Target repeats",
        "Seeds 1, 2, 3",
        "Slowest (target 3 s)",
    ]
    show(mixer_headings, core.mixer_rows())
    show(["Odds", "Target", "Time"], core.odds_rows())


if __name__ == "__main__":
    _main()
