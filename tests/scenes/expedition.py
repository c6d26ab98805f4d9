"""The picture of docs/expedition.md."""

from dm import DM


def _expedition(window):
    DM(window).arrange(
        "condition kujo blessed; hurt foes 30; round; gain aldric lantern; gain aldric oil; light aldric;"
        "light brian; condition brian hasted"
    )


SCENES = {"expedition": _expedition}
