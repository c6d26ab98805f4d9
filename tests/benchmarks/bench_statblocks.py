"""How many expected fields of published stat blocks are read right.

    python tests/benchmarks/bench_statblocks.py statblocks.jsonl [DIALECT ...]

Each line of the file has a `text`, its `dialect`, and the `expect`ed name, ac, hit_dice and morale.
Blocks are read one by one, and then a dialect at a time as one page with prose between them.

Attacks, effects and the undead tag are compared with statblock_labels.json, which has a quarter of the blocks
by their CRC-32. It is model-labelled. Where the text leaves room for doubt, attacks are null and must be marked.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from zlib import crc32

from tencount.core.errors import Refusal
from tencount.core.formats.importing import import_text
from tencount.gui.terminal.importing import report

PROSE = "\n\nThey keep to the dark, and attack at dawn if the party has made a fire.\n\n"


def creatures_in(text):
    try:
        return report(import_text(text))["creatures"]
    except Refusal:
        return []


def blows(creature):
    return [[each["routine"], each["count"], each["damage"]] for each in creature["attacks"]]


def effects(creature):
    return [each["effects"] for each in creature["attacks"]]


def score_labels(records):
    labels = json.loads((Path(__file__).parent / "statblock_labels.json").read_text(encoding="utf-8"))
    scores = defaultdict(Counter)
    for record in records:
        if label := labels.get(str(crc32(record["text"].encode()))):
            (creature, *_) = creatures_in(record["text"])
            wrong = "marked" if "attacks" in creature["doubts"] else "wrong"
            for name, read in (("attacks", blows), ("effects", effects)):
                scores[name]["right" if read(creature) == label[name] else wrong] += 1
            scores["undead"]["right" if ("undead" in creature["tags"]) == label["undead"] else "wrong"] += 1
    for name, score in scores.items():
        print(
            f"{name}: {score['right']} right, {score['marked']} marked, {score['wrong']} wrong with no mark"
        )


def main(path, *only):
    dialects = defaultdict(list)
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        if not only or record["dialect"] in only:
            dialects[record["dialect"]].append(record)
    totals = Counter()
    for dialect, records in dialects.items():
        score = Counter()
        page = creatures_in(PROSE.join(record["text"] for record in records))
        for at, record in enumerate(records):
            alone = creatures_in(record["text"]) or [{}]
            for key, expected in record["expect"].items():
                score["fields"] += 1
                score["alone"] += alone[0].get(key) == expected
                score["page"] += len(page) == len(records) and page[at][key] == expected
                if alone[0].get(key) != expected:
                    print(f"  miss: {record['text'][:40]!r} {key}: {alone[0].get(key)!r}, not {expected!r}")
        print(f"{dialect}: {line_for(score)}; {len(page)} of {len(records)} blocks found on the page")
        totals += score
    print(f"all: {line_for(totals)}")
    score_labels(record for records in dialects.values() for record in records)


def line_for(score):
    alone, page, fields = score["alone"], score["page"], score["fields"]
    return f"{alone} of {fields} fields ({alone / fields:.1%}), on a page {page} ({page / fields:.1%})"


if __name__ == "__main__":
    main(*sys.argv[1:])
