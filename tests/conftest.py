import os

import pytest
from hypothesis import settings

# A real QDrag works under "minimal" and not under "offscreen", and neither needs a display.
os.environ["QT_QPA_PLATFORM"] = "minimal"

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real campaigns and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TENCOUNT_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption(
        "--soak", action="store_true", help="run the random-action and kill tests at full length"
    )


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")
