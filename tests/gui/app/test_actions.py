from collections import Counter


def test_no_key_has_two_actions_since_qt_then_runs_neither(window):
    keys = Counter(key.toString() for action in window.actions() for key in action.shortcuts())
    assert keys["Z"] == 1
    assert [key for key, uses in keys.items() if uses > 1] == []
