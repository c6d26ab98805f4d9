"""Table commands as typed in the command bar or a script. Each line becomes a command of the fight."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..errors import unknown
from ..play.expedition import passing, wandering
from ..play.fight.actions import brace as brace_action
from ..play.fight.actions import reload as reload_action
from ..play.fight.actions import walk
from ..play.fight.actions.base import Command
from ..play.fight.records import FOES, PARTY
from ..play.fight.state import Fight
from ..play.haul import loot, packing
from ..play.rooms import company
from ..play.table import answers, moving, planning, rolls, rulings
from ..play.table.asking import next_ask
from ..play.table.checks import parse_roll
from . import arguments as read
from . import expedition, haul
from .arguments import DICE, NUMBERS, Library
from .haul import Journey
from .words import Words, split


@dataclass(frozen=True)
class Verb:
    usage: str
    does: str
    read: Callable[[Words, Library], Command | Journey]


def verb_of(line: str) -> str:
    """The first word in lower case, or nothing for a blank line or a comment."""
    words = split(line)
    return words[0][0].casefold() if words else ""


def parse_command(line: str, fight: Fight, library: Library) -> Command | Journey:
    first, *rest = split(line)
    if said := parse_roll(text := " ".join(word for word, _ in [first, *rest])):
        if fight.expedition.meeting and not DICE.match(text):
            return partial(wandering.enter_surprise, ours=said.total)
        ask = next_ask(fight, ())
        # With no die asked for, 1-6 is a die to roll.
        if answers.wanted(fight, ask) or not DICE.match(text):
            return answers.answer(fight, ask, said)
    verb = first[0].casefold()
    if verb not in VERBS and (verb[:1].isdigit() or DICE.match(verb)):
        # "6 gob" adds goblins and "2d6+1" rolls dice, with no verb.
        has_name = any(re.search(r"(?<!\d)[^\W\d]{2}|[^\W\d]{3}", word) for word, _ in [first, *rest])
        verb, rest = "add" if has_name else "dice", [first, *rest]
    if verb not in VERBS:
        raise unknown("command", verb, [*VERBS, "fight", "undo", "redo"])
    words = Words(fight, rest, VERBS[verb].usage)
    command = VERBS[verb].read(words, library)
    words.finish()
    return command


VERBS: dict[str, Verb] = {
    "init": Verb("init [WHO D6]", "Enter a die, or roll for all who have none", read.init),
    "attack": Verb("attack WHO TARGET [with WEAPON] [on N]", "Plan an attack", read.attack),
    "throw": Verb(
        "throw WHO TARGET [with WEAPON] [on N]", "Plan to throw a weapon", partial(read.attack, thrown=True)
    ),
    "cast": Verb("cast WHO SPELL [at TARGET ...] [on N]", "Plan a spell", read.cast),
    "use": Verb(
        "use WHO ITEM|POWER [at TARGET ...] [on N]",
        "Plan to use a magic item, or a monster's power",
        read.use,
    ),
    "turn": Verb("turn WHO [at TARGET ...] [on N]", "Plan to turn undead", read.turn),
    "backstab": Verb(
        "backstab WHO TARGET [with WEAPON] [on N]",
        "Plan a thief's backstab",
        partial(read.attack, backstab=True),
    ),
    "move": Verb(
        "move WHO FEET'|PERCENT [back] [on N]", "Plan a move, toward the nearest enemy or away", read.move
    ),
    "run": Verb("run WHO [back]", "Give the whole round to moving", read.run),
    "go": Verb(
        "go WHO FEET", "Go to a place on the line, however long it takes", read.to_a_place(walk.go_to)
    ),
    "stay": Verb(
        "stay WHO ...", "Toggle staying back, out of melee and pursuit", read.for_all(moving.stay_back)
    ),
    "pursue": Verb("pursue WHO ...", "Chase those who flee", read.for_all(moving.pursue)),
    "place": Verb("place WHO ... FEET", "Put anywhere on the line, free", read.to_a_place(moving.place)),
    "engage": Verb("engage", "Skip the approach", lambda words, _: moving.engage),
    "distance": Verb(
        "distance FEET",
        "Form both sides up again, so far apart",
        lambda words, _: partial(moving.set_distance, feet=words.last_feet()),
    ),
    "width": Verb(
        "width N",
        "Set how many fight abreast; 0 is open ground",
        lambda words, _: partial(moving.set_width, abreast=words.number()),
    ),
    "get": Verb("get WHO ITEM [free]", "Plan to take an item in hand", read.get),
    "drop": Verb("drop WHO ITEM [free]", "Plan to drop an item", read.drop),
    "stow": Verb("stow WHO ITEM in PLACE [free]", "Plan to put an item away", read.stow),
    "give": Verb("give WHO ITEM to WHOM [free]", "Plan to hand an item over", read.give),
    "brace": Verb("brace WHO", "Plan to brace against a charge", read.for_all(brace_action.order)),
    "reload": Verb("reload WHO", "Spend the round reloading", read.for_all(reload_action.order)),
    "wait": Verb("wait WHO", "Clear the plan", read.for_all(planning.wait)),
    "hold": Verb("hold WHO N", "Hold the plan for a segment", read.amount(planning.hold)),
    "target": Verb(
        "target WHO TARGET ...",
        "Change the target of a plan, or of a blow just struck",
        lambda words, _: partial(planning.aim, who=words.who(), targets=words.someone()),
    ),
    "hit": Verb("hit WHO DAMAGE [armor D6 ...]", "The attack due hits", read.hit),
    "miss": Verb("miss WHO", "The attack due misses", read.miss),
    "roll": Verb(
        "roll WHO [D20 [DAMAGE]] [armor D6 ...]", "Settle what is due; the program rolls the rest", read.roll
    ),
    "hurt": Verb("hurt WHO ... N", "Damage, past any armor", read.amount(rulings.hurt)),
    "heal": Verb("heal WHO ... N", "Restore hit points", read.amount(rulings.heal)),
    "kill": Verb("kill WHO ...", "Dead, past any cure", read.for_all(rulings.kill)),
    "finish": Verb("finish", "Kill the foes, once all are helpless", lambda words, _: rulings.finish_off),
    "next": Verb("next", "Close this segment and go to the next thing due", lambda words, _: rolls.next_),
    "goto": Verb(
        "goto N",
        "Close segments until N is open",
        lambda words, _: partial(rolls.goto, segment=words.number()),
    ),
    "round": Verb("round", "Close the rest of the round", lambda words, _: rolls.end_round),
    "condition": Verb("condition WHO NAME [ROUNDS]", "Start a condition", read.condition),
    "end": Verb("end WHO NAME", "End a condition", read.end_condition),
    "surprise": Verb(
        "surprise [WHO ... | D6 [D6]]",
        "Toggle surprise, or roll it: the party's die, then the foes'",
        expedition.surprise,
    ),
    "charge": Verb("charge WHO ... [at TARGET]", "Toggle charging, or charge at someone", read.charge),
    "fly": Verb("fly WHO ...", "Toggle flying", read.for_all(rulings.toggle, name="flying")),
    "save": Verb("save WHO ... KIND [D20] [damage N]", "A saving throw, which halves any damage", read.save),
    "morale": Verb("morale WHO [2D6]", "Check morale", read.morale),
    "reaction": Verb("reaction [WHO] [2D6]", "Roll a reaction, with the speaker's Charisma", read.reaction),
    "set": Verb(
        "set WHO ... NUMBER VALUE|auto [always]",
        "Set a number for this fight, or from now on: " + ", ".join(NUMBERS),
        read.set_number,
    ),
    "add": Verb("add [COUNT] MONSTER | NAME ac N hp N", "Add foes", read.add(FOES)),
    "ally": Verb("ally [COUNT] MONSTER | NAME ac N hp N", "Add allies for this fight", read.add(PARTY)),
    "arrive": Verb(
        "arrive WHO ...", "Bring in, or bring back", read.for_all(rulings.set_presence, change="arrive")
    ),
    "hide": Verb("hide WHO ...", "Hide from the players", read.for_all(rulings.set_presence, change="hide")),
    "seen": Verb("seen WHO ... [as NAME]", "What the player view calls them", read.seen),
    "reveal": Verb(
        "reveal WHO ...", "Show to the players", read.for_all(rulings.set_presence, change="reveal")
    ),
    "flee": Verb("flee WHO ...", "They run", read.for_all(rulings.set_presence, change="flee")),
    "surrender": Verb(
        "surrender WHO ...", "They give up", read.for_all(rulings.set_presence, change="surrender")
    ),
    "remove": Verb("remove WHO ... [always]", "Take out of this fight, or mark absent", read.remove),
    "gain": Verb("gain WHO|ground ITEM, ...", "Add items, listed or not", read.gain),
    "memorize": Verb("memorize WHO SPELL", "Add a memorized spell", read.memorize),
    "loot": Verb("loot", "Lay treasure and the foes' gear on the ground", lambda words, _: loot.loot),
    "gather": Verb("gather", "Pick up what the party dropped or threw", lambda words, _: loot.gather),
    "share": Verb(
        "share [WHO ...]",
        "Share out the coins on the ground",
        lambda words, _: partial(packing.share_coins, who=words.everyone()),
    ),
    "take": Verb("take [PACE]", "Take what the party can carry at that pace, or at its own", haul.take),
    "xp": Verb(
        "xp [N [REASON] | WHO ... N]", "Divide the tally now, add to it, or award someone alone", haul.xp
    ),
    "level": Verb("level WHO [HIT DIE]", "Gain the level that is due", haul.level),
    "enter": Verb(
        "enter ROOM", "Enter a room, by its number or name", lambda words, _: Journey("room", words.rest())
    ),
    "town": Verb("town", "Return to town, and divide the experience", lambda words, _: Journey("town")),
    "reset": Verb(
        "reset [ROOM]",
        "Put a room back as it was prepared",
        lambda words, _: Journey("reset", words.rest() if words else ""),
    ),
    "spring": Verb("spring [TRAP] [on WHO ...]", "Spring one of the room's traps", haul.spring),
    "disarm": Verb("disarm [TRAP]", "Make a trap safe", haul.disarm),
    "bury": Verb(
        "bury [WHO ...]",
        "The dead leave the party, and their gear is laid on the ground",
        lambda words, _: partial(company.bury, who=words.everyone()),
    ),
    "recruit": Verb(
        "recruit NAME CLASS [LEVEL] [retainer] | MONSTER | ALLY",
        "Add someone to the party for good",
        haul.recruit,
    ),
    "pass": Verb("pass [N] [turns|hours|days]", "Let time go by. Days are spent at rest", expedition.pass_),
    "walk": Verb("walk FEET [known]", "Pass the turns that a walk takes", expedition.walk),
    "halt": Verb(
        "halt [N] [turns|hours]", "Rest for a turn, or longer, where monsters wander", expedition.halt
    ),
    "rest": Verb("rest", "Sleep until morning, which restores spells", lambda words, _: passing.sleep),
    "light": Verb("light WHO [ITEM]", "Light a torch or lantern", expedition.light),
    "douse": Verb("douse WHO ...", "Put out a light", expedition.douse),
    "wander": Verb("wander", "Bring wandering monsters now", expedition.wander),
    "avoid": Verb("avoid", "Part from wandering monsters with no fight", lambda words, _: wandering.avoid),
    "force": Verb("force WHO [D6]", "Force a door", expedition.attempt("open doors")),
    "listen": Verb("listen WHO ... [D6]", "Listen at a door", expedition.attempt("listen")),
    "search": Verb(
        "search WHO ... [D6]", "Search for a secret door", expedition.attempt("find secret doors")
    ),
    "try": Verb("try WHO SKILL [ROLL]", "Roll a skill, such as open locks", expedition.attempt()),
    "dice": Verb(
        "dice NOTATION",
        "Roll dice into the log",
        lambda words, _: partial(rulings.roll_dice, notation=words.rest()),
    ),
    "note": Verb("note TEXT", "Write in the log", lambda words, _: partial(rulings.note, text=words.rest())),
}
