"""A fight with something of everything, and every table command, with blanks to fill in at random."""

from lineup import foe, hero, monster, toml

MELEE = toml(
    hero(
        "Ann",
        hp=14,
        dex=16,
        worn=["chain mail"],
        hands=["sword", "shield"],
        belt=["2 daggers", "potion of speed"],
    ),
    hero(
        "Bob",
        "cleric",
        level=4,
        hp=12,
        hands=["spear"],
        backpack=["rope", "300 gp"],
        spells=["cure light wounds", "bless"],
    ),
    hero(
        "Cy",
        "magic-user",
        level=6,
        hp=9,
        belt=["wand of fear", "scroll of web"],
        spells=["sleep", "haste", "magic missile"],
    ),
    hero("Dee", "halfling", hp=6, morale=7, hands=["crossbow"], sack=["3 bolts", "oil"]),
    monster("goblin", count=3),
    monster("ghoul", name="Wretch"),
    foe("Sniper", "#AT 1 crossbow, D 1-6", hp=5, hidden=True),
    monster("ogre", arrives=2),
    treasure=["100 gp"],
)
NAMES = ["Ann", "Bob", "Cy", "Dee", "g1", "g2", "goblin", "Wretch", "Sniper", "Ogre"]
INTRICATE = [
    "troll", "red dragon", "wight", "medusa", "black pudding", "stirge", "wererat", "vampire", "ochre jelly",
    "rust monster", "harpy", "giant rattler", "purple worm", "shrieker", "gelatinous cube", "medium", "mummy",
]  # fmt: skip
WORDS = {
    "WHO": [*NAMES, "party", "foes"],
    "N": [*"123456", "10", "20"],
    "ITEM": [
        "sword",
        "shield",
        "dagger",
        "spear",
        "rope",
        "sack",
        "40 gp",
        "bolt",
        "potion",
        "wand",
        "scroll",
    ],
    "WEAPON": ["sword", "shield", "fist", "dagger", "claw", "crossbow"],
    "SPELL": ["sleep", "haste", "magic missile", "cure", "bless"],
    "PLACE": ["hands", "belt", "worn", "backpack", "sack", "dragged"],
    "CONDITION": ["asleep", "hasted", "slowed", "stunned", "surprised", "charmed", "invisible", "confused"],
    "NUMBER": ["pi", "hp", "max", "ac", "level", "strength", "movement", "morale"],
    "FEET": ["5", "10", "20", "30", "60", "120"],
    "BORNE": ["asleep", "hasted"],
    "ENEMY": NAMES,
    "POWER": ["breath", "gaze"],
    "MONSTER": [*INTRICATE, "2 gob", "3 skeletons", "mule"],
    "ROOM": [*"12345678"],
    "GIFT": [
        "2 torches",
        "lantern",
        "oil",
        "holy water",
        "3 rations",
        "sword +1",
        "potion of healing",
        "500 gp",
    ],
    "CALLING": ["cleric 7", "elf 3", "thief", "dwarf retainer"],
}
HANDLING = ["get WHO ITEM", "drop WHO ITEM", "stow WHO ITEM in PLACE", "give WHO ITEM to WHO"]
HANDLING += [f"{line} free" for line in HANDLING]
ONWARD = ["next", "next", "roll party", "roll party", "goto N", "round"]
LINES = [
    *ONWARD * 3,
    *HANDLING,
    *[
        "init",
        "init WHO N",
        "attack WHO WHO",
        "attack WHO WHO with WEAPON on N",
        "throw WHO WHO",
        "move WHO N",
    ],
    *["cast Cy SPELL", "cast Bob SPELL at WHO", "use WHO ITEM", "turn Bob", "hold WHO N", "target WHO WHO"],
    *["hit WHO N", "miss WHO", "roll WHO N", "roll WHO N N", "hurt WHO N", "heal WHO N", "set WHO NUMBER N"],
    *["condition WHO CONDITION 1", "end WHO CONDITION", "save WHO paralysis N", "morale WHO N", "surprise"],
    *(
        f"{verb} WHO"
        for verb in ("wait", "brace", "reload", "charge", "fly", "hide", "reveal", "flee", "remove", "arrive")
    ),
    *["2 gob", "loot", "gather", "share", "xp", "rest"],
    *["pass", "pass N hours", "pass N days", "halt", "walk N", "light WHO", "douse WHO", "listen WHO"],
    *["wander", "avoid", "force WHO", "search WHO", "try WHO climb", "reaction", "N", "dice 2d6", "note Hm"],
    *["move WHO FEET'", "move WHO FEET' back", "run WHO", "run WHO back", "go WHO FEET", "place WHO FEET"],
    *["stay WHO", "pursue WHO", "engage", "distance FEET", "width N", "width 0", "charge WHO at WHO"],
    *["backstab WHO ENEMY", "use WHO POWER", "use WHO POWER at WHO", "use WHO ITEM at WHO", "cast WHO SPELL"],
    *["cast WHO SPELL at WHO", "memorize WHO SPELL", "kill WHO", "finish", "surrender WHO", "seen WHO as It"],
    *[
        "add MONSTER",
        "ally MONSTER",
        "gain WHO GIFT",
        "take",
        "take 60",
        "xp 900",
        "xp WHO 2500",
        "level WHO",
    ],
    *["attack WHO ENEMY", "throw WHO ENEMY with ITEM", "target WHO ENEMY", "cast WHO SPELL at ENEMY"],
    *["end WHO BORNE", "condition foes asleep", "pursue party", "douse party"],
    *["spring", "spring on WHO", "disarm", "bury", "recruit Hild CALLING", "recruit MONSTER"],
]
JOURNEYS = ["enter ROOM", "enter ROOM", "fight", "fight", "town", "reset", "reset ROOM"]
"""These can bring another fight to the table."""


def filled(line, chance, **own_words):
    words = WORDS | own_words
    return " ".join(chance.choice(words[word]) if word in words else word for word in line.split())


def filled_for(fight, line, chance):
    """With the names of those who are there, and with what the first one named has."""
    due = [c for c in fight.everyone if c.due == fight.segment]
    there = chance.choice([fight.everyone, fight.standing[0], due, due]) or fight.everyone
    there = there if chance.random() < 0.85 else fight.combatants
    if not there:
        return filled(line, chance)
    who = chance.choice(there)
    own = {
        "WHO": fight.combatants,
        "ITEM": list(who.creature.inventory.walk()),
        "SPELL": who.creature.spells,
        "POWER": who.creature.powers,
        "WEAPON": who.creature.attacks,
        "BORNE": who.conditions,
        "ENEMY": fight.standing[1 - who.team],
    }
    words = {blank: [f'"{each.name}"' for each in things] for blank, things in own.items() if things}
    first = chance.choice([f'"{who.name}"'] * 8 + ["party", "foes"])
    return filled(line.replace("WHO", "FIRST", 1), chance, FIRST=[first], **words)
