"""The built-in creatures' words, which are translated when they are shown.

A chart stores them in British English. Any other word in it is the organiser's own.
"""

from dataclasses import dataclass

from scoring.language import gettext_noop


@dataclass(frozen=True)
class Creature:
    name: str
    artwork: str
    shout: str
    drive: str
    one: str  # as in "How to draw a beetle"


_CREATURES = [
    Creature(
        gettext_noop("Beetle"),
        artwork="beetle",
        shout=gettext_noop("Beetle!"),
        drive=gettext_noop("Beetle Drive"),
        one=gettext_noop("a beetle"),
    ),
    Creature(
        gettext_noop("Cootie"),
        artwork="beetle",
        shout=gettext_noop("Cootie!"),
        drive=gettext_noop("Cootie Drive"),
        one=gettext_noop("a cootie"),
    ),
    Creature(
        gettext_noop("Monster"),
        artwork="monster",
        shout=gettext_noop("Monster!"),
        drive=gettext_noop("Monster Drive"),
        one=gettext_noop("a monster"),
    ),
    Creature(
        gettext_noop("Robot"),
        artwork="robot",
        shout=gettext_noop("Robot!"),
        drive=gettext_noop("Robot Drive"),
        one=gettext_noop("a robot"),
    ),
    Creature(
        gettext_noop("Snowman"),
        artwork="snowman",
        shout=gettext_noop("Snowman!"),
        drive=gettext_noop("Snowman Drive"),
        one=gettext_noop("a snowman"),
    ),
    Creature(
        gettext_noop("Reindeer"),
        artwork="reindeer",
        shout=gettext_noop("Reindeer!"),
        drive=gettext_noop("Reindeer Drive"),
        one=gettext_noop("a reindeer"),
    ),
    Creature(
        gettext_noop("Father Christmas"),
        artwork="santa",
        shout=gettext_noop("Ho ho ho!"),
        drive=gettext_noop("Father Christmas Drive"),
        one=gettext_noop("Father Christmas"),
    ),
    Creature(
        gettext_noop("Christmas tree"),
        artwork="christmas-tree",
        shout=gettext_noop("Tree!"),
        drive=gettext_noop("Christmas Tree Drive"),
        one=gettext_noop("a Christmas tree"),
    ),
    Creature(
        gettext_noop("Bunny"),
        artwork="bunny",
        shout=gettext_noop("Bunny!"),
        drive=gettext_noop("Bunny Drive"),
        one=gettext_noop("a bunny"),
    ),
    Creature(
        gettext_noop("Chick"),
        artwork="chick",
        shout=gettext_noop("Cheep!"),
        drive=gettext_noop("Chick Drive"),
        one=gettext_noop("a chick"),
    ),
    Creature(
        gettext_noop("Pumpkin"),
        artwork="pumpkin",
        shout=gettext_noop("Pumpkin!"),
        drive=gettext_noop("Pumpkin Drive"),
        one=gettext_noop("a pumpkin"),
    ),
    Creature(
        gettext_noop("Spider"),
        artwork="spider",
        shout=gettext_noop("Spider!"),
        drive=gettext_noop("Spider Drive"),
        one=gettext_noop("a spider"),
    ),
    Creature(
        gettext_noop("Scarecrow"),
        artwork="scarecrow",
        shout=gettext_noop("Scarecrow!"),
        drive=gettext_noop("Scarecrow Drive"),
        one=gettext_noop("a scarecrow"),
    ),
    Creature(
        gettext_noop("Dragon"),
        artwork="dragon",
        shout=gettext_noop("Dragon!"),
        drive=gettext_noop("Dragon Drive"),
        one=gettext_noop("a dragon"),
    ),
    Creature(
        gettext_noop("Cat"),
        artwork="cat",
        shout=gettext_noop("Miaow!"),
        drive=gettext_noop("Cat Drive"),
        one=gettext_noop("a cat"),
    ),
]
CREATURES = {creature.name: creature for creature in _CREATURES}
ARTWORK = {creature.artwork for creature in _CREATURES}
SHOUTS = {(creature.artwork, creature.shout) for creature in _CREATURES}

# Each part's name, which is also its key, and its plural.
PARTS = {
    gettext_noop("aerial"): gettext_noop("aerials"),
    gettext_noop("antler"): gettext_noop("antlers"),
    gettext_noop("arm"): gettext_noop("arms"),
    gettext_noop("bauble"): gettext_noop("baubles"),
    gettext_noop("beak"): gettext_noop("beaks"),
    gettext_noop("beard"): gettext_noop("beards"),
    gettext_noop("body"): gettext_noop("bodies"),
    gettext_noop("boot"): gettext_noop("boots"),
    gettext_noop("button"): gettext_noop("buttons"),
    gettext_noop("crow"): gettext_noop("crows"),
    gettext_noop("ear"): gettext_noop("ears"),
    gettext_noop("eye"): gettext_noop("eyes"),
    gettext_noop("feeler"): gettext_noop("feelers"),
    gettext_noop("flame"): gettext_noop("flames"),
    gettext_noop("garland"): gettext_noop("garlands"),
    gettext_noop("hat"): gettext_noop("hats"),
    gettext_noop("head"): gettext_noop("heads"),
    gettext_noop("horn"): gettext_noop("horns"),
    gettext_noop("leg"): gettext_noop("legs"),
    gettext_noop("mouth"): gettext_noop("mouths"),
    gettext_noop("nose"): gettext_noop("noses"),
    gettext_noop("pot"): gettext_noop("pots"),
    gettext_noop("present"): gettext_noop("presents"),
    gettext_noop("spike"): gettext_noop("spikes"),
    gettext_noop("stalk"): gettext_noop("stalks"),
    gettext_noop("star"): gettext_noop("stars"),
    gettext_noop("tail"): gettext_noop("tails"),
    gettext_noop("thread"): gettext_noop("threads"),
    gettext_noop("tooth"): gettext_noop("teeth"),
    gettext_noop("tree"): gettext_noop("trees"),
    gettext_noop("wheel"): gettext_noop("wheels"),
    gettext_noop("whisker"): gettext_noop("whiskers"),
    gettext_noop("wing"): gettext_noop("wings"),
}
