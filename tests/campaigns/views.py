"""What a DM sees of a campaign, from the JSON of any format. It shares no code with the migrations."""

TURN = 600
SETTINGS = (
    "initiative", "reroll", "dex_initiative", "injury", "load", "strength_shifts", "price_list", "load_penalty",
    "firearms", "armor", "damage", "dice_succeed_on", "dice_table", "dice_favor", "dr_per_degree", "ac_style",
    "morale", "suggest", "tables",
)  # fmt: skip
"""Those of format 1."""


def view(held, version):
    """`held` is what `stored.contents` gave under that format."""
    held = _with_usual_saves(held) if version == 1 else held
    fight_id, record, rules = held["fight"]
    now = record.get("began", 0) + record.get("round", 1) * 10 - record.get("segment", 10)
    if version == 1:
        record = record | {"turn_order": "side" if record.get("by_side") else "segments"}
    library = ("encounters", "monsters", "items", "spells")
    return {
        "fight": [fight_id, _fight(record), _rules(rules)],
        "combatants": [[_combatant(who, record, now), _plain(sheet)] for who, sheet in held["combatants"]],
        "party": [_member(member, held.get("clock")) for member in held["party"]],
        "log": held["log"],
        "rules": _rules(held["rules"]),
        **{name: _plain(held[name], "spell" if name == "spells" else "", by_id=True) for name in library},
    }


def _rules(rules):
    return {name: rules[name] for name in SETTINGS}


def _with_usual_saves(value, key=""):
    """In format 1 a rider that named no save had one against death."""
    if isinstance(value, list):
        return [_with_usual_saves(each) for each in value]
    if not isinstance(value, dict):
        return value
    usual = {"save": "death"} if key == "rider" else {}
    return usual | {name: _with_usual_saves(each, name) for name, each in value.items()}


def _fight(record):
    usual = {"turn_order": "segments", "treasure_gp": 0, "draws": {}}
    prompts = [_prompt(prompt) for prompt in record.get("prompts", ())]
    return usual | _plain(_without(record, "began", "by_side", "touched", "prompts")) | {"prompts": prompts}


def _prompt(prompt):
    seen = _without(prompt, "effects")
    if "condition" in seen:
        seen["condition"] = _without(seen["condition"], "ends")
    for rolled in prompt.get("effects", ()):
        effect, amount = rolled["effect"], rolled.get("amount")
        if effect["do"] == "inflict":
            seen["condition"] = effect["condition"] | ({"rounds": amount} if amount else {})
        else:
            seen |= {"damage": {"damage": amount}, "slay": {"kills": True}}[effect["do"]]
    return seen


def _combatant(who, record, now):
    seen = _plain(_without(who, "touched", "slain", "left_the_party", "conditions", "incoming"))
    if who.get("slain") or who["hp"] < -500:
        seen["hp"] = "slain"
    if "plan" in seen:
        plan = seen["plan"]
        seen["plan"] = _without(plan, "spell", "power") | {"power": plan.get("spell") or plan.get("power")}
    for name in ("conditions", "incoming"):
        seen[name] = [
            _without(c, "rounds", "ends") | {"segments left": c["ends"] - now if "ends" in c else None}
            for c in who.get(name, ())
        ]
    return seen | {"touched": who.get("touched", False) or who["id"] in record.get("touched", ())}


def _member(member, clock):
    """Format 1, which had no clock, kept a member's conditions only by the whole turn."""
    turns = {}
    for c in member.get("conditions", ()):
        if clock is None:
            turns[c["name"]] = c["rounds"] // 60 if "rounds" in c else None
        elif "ends" not in c or c["ends"] - clock >= TURN:
            turns[c["name"]] = (c["ends"] - clock) // TURN if "ends" in c else None
    return _plain(_without(member, "conditions")) | {"turns left": turns}


def _plain(value, key="", by_id=False):
    """With each spell and rider as what it does."""
    if isinstance(value, list):
        return [_plain(each, key) for each in value]
    if not isinstance(value, dict):
        return value
    if key == "rules":
        return _rules(value)
    if not by_id and key in ("spell", "spells", "spent", "power", "rider"):
        return _power(value)
    return {name: _plain(each, key if by_id else name) for name, each in value.items()}


def _power(power):
    seen = _without(power, "effects")
    for effect in power.get("effects", ()):
        names = {
            "damage": {"dice": "damage"},
            "heal": {"dice": "healing"},
            "cure": {"name": "cures"},
            "inflict": {"dice": "duration", "plus_per_level": "duration_per_level"},
            "slay": {},
        }[effect["do"]]
        seen |= {names.get(name, name): each for name, each in _without(effect, "do").items()}
        seen |= {"kills": True} if effect["do"] == "slay" else {}
    return {name: each for name, each in seen.items() if each is not None}


def _without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}
