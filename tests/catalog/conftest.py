import pytest

from endcap import catalog
from endcap.catalog.settings import CatalogSettings
from endcap.errors import EndcapError


@pytest.fixture
def read(workspace):
    """Save some content as a file and read it as a catalogue."""

    def read(content, name="catalog.csv", **settings):
        (workspace / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return catalog.read([name], CatalogSettings(sources=[name], **settings))

    return read


@pytest.fixture
def refusal(read):
    """The message for a file that is refused: always one line, starting with the file's name."""

    def refusal(content, name="catalog.csv", **settings):
        with pytest.raises(EndcapError) as caught:
            read(content, name, **settings)
        message = str(caught.value)
        assert message.startswith(name) and "\n" not in message
        return message

    return refusal
