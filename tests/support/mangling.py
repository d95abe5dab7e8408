"""Makes a few seeded changes to what Fettle has written, after which it is still JSON, JSON Lines or CSV."""

import csv
import io
import json
import random

ODD_NUMBERS = [-1, 0, 7, 0.5, 2**31, 2**40, 2**64 - 1, -(2**63), 1e308, -1e308]
ODD_VALUES = [None, True, "", "x", "-1", "nan", [], [[]], [None], [2**40], {}, {"x": 1}, *ODD_NUMBERS]


def places_by_shape(value, shape=(), places=None):
    """A long list is as likely to be changed as a single field."""
    places = {} if places is None else places
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        kind = value.get("type") if isinstance(value, dict) else None
        own = (*shape, str(kind), key if isinstance(key, str) else "")
        places.setdefault(own, []).append((value, key))
        places_by_shape(value[key], own, places)
    return places


def change(values, draw):
    for _ in range(draw.randint(1, 4)):
        if not (places := places_by_shape(values)):
            return
        parent, key = draw.choice(draw.choice(list(places.values())))
        how = draw.random()
        if how < 0.25:
            del parent[key]
        elif how < 0.75 and isinstance(parent[key], int | float):
            parent[key] = draw.choice(ODD_NUMBERS)
        elif how < 0.75 and isinstance(parent[key], list):
            parent[key] = draw.choice([parent[key][:1], parent[key][1:], parent[key] * 2])
        else:
            parent[key] = json.loads(json.dumps(draw.choice(ODD_VALUES)))


def mangled(text, seed):
    """One value of JSON, or one on each line."""
    values = [json.loads(each) for each in ([text] if text.startswith("{\n") else text.split("\n")) if each]
    change(values, random.Random(seed))
    return "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values)


def mangled_table(text, seed):
    draw, rows, written = random.Random(seed), list(csv.reader(io.StringIO(text))), io.StringIO()
    row, column = draw.choice(rows), draw.randrange(len(rows[0]))
    row[column] = json.dumps(draw.choice(ODD_VALUES)).strip('"')
    csv.writer(written).writerows(draw.choice([rows, rows, rows, rows[:1], rows[:2], rows + rows[1:]]))
    return written.getvalue()


def mangled_files(files, seed):
    """Only some of them, or the first that is read would hide the others."""
    draw = random.Random(seed)
    chosen = [path for path in files if draw.random() < (0.6 if path in ("summary.json", "events.jsonl") else 0.25)]
    return files | {path: (mangled_table if path.endswith(".csv") else mangled)(files[path], seed) for path in chosen}
