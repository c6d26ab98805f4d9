"""How long the readers take over input past each limit, and over the most wasteful input within them."""

import sys
from contextlib import suppress
from pathlib import Path
from time import process_time

from tencount.core.errors import Refusal

sys.path.insert(0, str(Path(__file__).parents[1]))
from oversized import PAST_A_LIMIT, WASTEFUL

for title, cases in (("Past a limit", PAST_A_LIMIT), ("Within the limits", WASTEFUL)):
    print(title)
    for name, (read, make, *_) in cases.items():
        text = make()
        start = process_time()
        with suppress(Refusal):
            read(text)
        print(f"{process_time() - start:6.2f} s  {name}", flush=True)
