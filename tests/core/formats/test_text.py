import pytest
from tencount.core.errors import Refusal
from tencount.core.formats.text import read_text

TEXT = 'name = "Zoë’s café"\nformat = 1\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "a.toml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(path) == TEXT


def test_missing_and_oversized_files_are_refused(tmp_path):
    path = tmp_path / "a.toml"
    for unreadable in (path, tmp_path):
        with pytest.raises(Refusal, match="cannot be read"):
            read_text(unreadable)
    path.write_text("12345")
    assert read_text(path, limit=5) == "12345"
    with pytest.raises(Refusal, match="limit is 4 bytes"):
        read_text(path, limit=4)


@pytest.mark.parametrize("name", ["Zoëé", "ИванИван", "–ÞórИван", "爱侈番鼎" * 3, "€ÆrøÖ", "🐉"])
def test_utf_8_is_never_taken_for_anything_else(tmp_path, name):
    path = tmp_path / "a.txt"
    path.write_bytes(f"init {name} 4\n".encode())
    assert read_text(path) == f"init {name} 4\n"


def test_one_accent_late_in_a_long_file_decides_its_encoding(tmp_path):
    path, text = tmp_path / "a.csv", "Orc,6,1\n" * 40_000 + "Éowyn,5,2\n"
    for encoding in ("utf-8", "cp1252"):
        path.write_bytes(text.encode(encoding))
        assert read_text(path) == text
