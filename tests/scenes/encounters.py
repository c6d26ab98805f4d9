"""The pictures of docs/preparing.md."""


def _guard_post(window):
    page = window.show_prep().show_page("Encounters")
    shelf = window.session.campaign.encounters.by_id
    page.desk.choose(next(id_ for id_, encounter in shelf.items() if encounter.name == "Goblin guard post"))
    return page


SCENES = {"encounters": _guard_post}
