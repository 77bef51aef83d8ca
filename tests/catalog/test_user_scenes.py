import pytest

from endcap.errors import EndcapError
from endcap.scenes.library import user_scenes


def test_the_catalogues_encoding_governs_tables_but_never_yaml(workspace):
    (workspace / "a.csv").write_text("Title;Kinds\nCafé Break;mug\n", encoding="cp1252")
    (workspace / "b.yaml").write_text("title:\xa0Crêpe Day\nseason: Fall\nkinds: pan", encoding="utf-8")
    for encoding in ("cp1252", {"a.csv": "cp1252"}):
        found = [(scene.title, scene.season) for scene in user_scenes(workspace, encoding)]
        assert found == [("Café Break", ""), ("Crêpe Day", "autumn")]


@pytest.mark.parametrize(
    ("content", "message"),
    [("- title: Tea\n\tkinds: cup", "on line 2.*Indent with spaces"), ("title:\nkinds: cup", "has no words")],
)
def test_a_mistake_is_explained(workspace, content, message):
    (workspace / "a.yaml").write_text(content)
    with pytest.raises(EndcapError, match=message):
        user_scenes(workspace)
