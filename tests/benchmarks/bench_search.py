"""Times search as you type over 5,000 monsters. The aim is 50 ms a keystroke."""

from itertools import cycle, islice
from statistics import median
from time import perf_counter

from msgspec.structs import replace
from tencount.core.library import bestiary, guess_monster, search
from tencount.core.library.search import get_ready

MONSTERS = [
    replace(each, name=f"{each.name} of level {n}") for n, each in enumerate(islice(cycle(bestiary()), 5000))
]
TYPED = [
    word[:end]
    for word in ("goblin", "red dragon", "giant rats", "skelteon")
    for end in range(1, len(word) + 1)
]

start = perf_counter()
get_ready(MONSTERS)
print(f"getting ready, once: {1000 * (perf_counter() - start):.0f} ms")
for label, find in (
    ("search", lambda text: search(MONSTERS, text)),
    ("quick entry", lambda text: guess_monster(text, MONSTERS)),
):
    times = []
    for text in TYPED:
        start = perf_counter()
        find(text)
        times.append(1000 * (perf_counter() - start))
    first, *later = times
    print(f"{label}: first {first:.0f} ms, then median {median(later):.1f} ms, slowest {max(later):.0f} ms")
