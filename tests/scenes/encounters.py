"""The pictures of docs/preparing.md."""

SCENES = {"encounters": lambda window: window.show_prep().show_page("Encounters")}
