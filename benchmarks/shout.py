"""How long the room waits for the shout. Run with `python -m benchmarks.shout`."""

from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.browser.hall import Hall, press, sees
from tests.servers import Server

SHOUTS = 20


def seconds_to_the_wall(hall, players):
    event = hall.server.demo("--players", players, "--played", 2)
    screen = hall.laptop(event["display"])
    remote = hall.phone(event["host"])
    rng = Random(1)
    for _ in range(SHOUTS):
        press(remote, "Who shouted?")
        name = remote.locator("button[name=player]").first
        # So that the tap falls anywhere between two of the screen's polls.
        remote.wait_for_timeout(rng.uniform(500, 1500))
        tapped = perf_counter()
        name.click(no_wait_after=True)
        screen.wait_for_function("() => document.querySelector('.shout:not([hidden])')")
        yield perf_counter() - tapped
        press(remote, "False call")
        sees(screen, "draw first")
    hall.close_pages()


def _main():
    with TemporaryDirectory() as folder, Hall(Server(Path(folder))) as hall:
        for players in 60, 400:
            times = list(seconds_to_the_wall(hall, players))
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            print(f"{players} players: median {median(times):.2f} s, p95 {p95:.2f} s")


if __name__ == "__main__":
    _main()
