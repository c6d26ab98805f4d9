"""The one way in which this page changes anything."""

from ....core.model import Rules
from ...app.session import Session


def put_in_force(session: Session, label: str, rules: Rules) -> None:
    with session.editing(label) as edit:
        edit.set_rules(rules)
