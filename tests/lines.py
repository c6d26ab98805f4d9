"""A fight with something of everything, and table commands for it with blanks to fill in at random."""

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
    "CONDITION": ["asleep", "hasted", "slowed", "stunned", "surprised"],
    "NUMBER": ["pi", "hp", "max", "ac", "level", "strength", "movement", "morale"],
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
    *["wander", "avoid"],
]


def filled(line, chance, **own_words):
    words = WORDS | own_words
    return " ".join(chance.choice(words[word]) if word in words else word for word in line.split())
