"""A path or URL as a stream of bytes or lines, decompressed and within the limits."""

import codecs
import gzip
import http.client
import io
import shutil
import tempfile
import urllib.request
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple
from urllib.parse import urlsplit

from endcap.catalog.settings import CatalogSettings, Limits
from endcap.errors import EndcapError, OutageError

MEGABYTE = 1_000_000
ALWAYS_SAFE_BYTES = 16 * MEGABYTE  # Below this, no rate of compression can do harm.
TIMEOUT_SECONDS = 60
HTTP_REFUSALS = set(range(400, 500)) - {408, 429}  # Asking again gets the same answer.


class Unreadable(Exception):
    """What is wrong with a whole file. `opened` adds the file's name."""


class Bad(NamedTuple):
    """A row that can't be used."""

    reason: str
    row: str


Row = tuple[int, dict[str, Any] | Bad]  # With the line that it starts on.


class Source(NamedTuple):
    stream: IO[bytes]
    head: bytes
    encoding: str
    limits: Limits

    def text(self) -> io.TextIOWrapper:
        try:
            # Read as cp1252, the mark would become part of the first column's name.
            if self.head.startswith(codecs.BOM_UTF8) and "utf-8" not in codecs.lookup(self.encoding).name:
                raise Unreadable(
                    f"is UTF-8, but catalog.encoding is {self.encoding}. Name just the files that need it, "
                    f"as in {{old.csv: {self.encoding}}}."
                )
            return io.TextIOWrapper(self.stream, self.encoding, newline="")
        except LookupError:
            raise Unreadable(
                f"can't be read as {self.encoding!r}. Set catalog.encoding to a name such as cp1252."
            ) from None

    def lines(self, text: IO[str]) -> Iterator[str]:
        longest = self.limits.line_characters
        while line := text.readline(longest + 1):
            if len(line) > longest:
                raise past_limit("has a line that is too long", "line_characters", self.limits)
            yield line

    @contextmanager
    def seekable(self) -> Iterator[IO[bytes]]:
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(self.stream, copy)
            copy.seek(0)
            yield copy


def is_url(location: str) -> bool:
    return location.lower().startswith(("http://", "https://"))


def label(location: str) -> str:
    """A name that is safe in reports: feed addresses often carry a secret token."""
    if not is_url(location):
        return location
    address, _, path = location.split("?")[0].partition("//")[2].partition("/")
    return f"{address.rpartition('@')[2]}/{path}"


def past_limit(problem: str, limit: str, limits: Limits) -> Unreadable:
    setting = f"catalog.limits.{limit} (now {getattr(limits, limit):,})"
    return Unreadable(f"{problem}. If it is the right file, raise {setting}.")


def check_size(size: int, compressed: int, limits: Limits, limit: str = "file_megabytes") -> None:
    if size > getattr(limits, limit) * MEGABYTE:
        raise past_limit("is too large", limit, limits)
    if size > max(ALWAYS_SAFE_BYTES, compressed * limits.expansion):
        raise past_limit("expands far more than a catalogue does", "expansion", limits)


@contextmanager
def opened(location: str, settings: CatalogSettings | None) -> Iterator[Source]:
    """Open a file. Whatever goes wrong with it inside the block becomes one line that names it."""
    other_way = (
        "set catalog.encoding in params.yaml, such as cp1252, gb18030 or utf-16" if settings else "as .xlsx"
    )
    settings = settings or CatalogSettings()
    encoding = settings.encoding
    if isinstance(encoding, dict):
        encoding = encoding.get(location) or encoding.get(Path(location).name, "utf-8-sig")
    try:
        with ExitStack() as stack:
            raw = _Counted(stack.enter_context(_connect(location)), settings.limits)
            stream = io.BufferedReader(raw, MEGABYTE)
            if stream.peek().startswith(b"\x1f\x8b"):
                unpacked = _Counted(gzip.GzipFile(fileobj=stream), settings.limits, compressed=raw)
                stream = io.BufferedReader(unpacked, MEGABYTE)
            head = stream.peek()
            if not head.strip(b"\xef\xbb\xbf \t\r\n") and len(head) < MEGABYTE:
                raise Unreadable("is empty. Export it again.")
            yield Source(stream, head, encoding, settings.limits)
        return
    except Unreadable as error:
        problem = str(error)
    except UnicodeError:
        problem = (
            f"is not text in the {encoding.removesuffix('-sig')} encoding. Save it as UTF-8 (in Excel, "
            f'"CSV UTF-8"), or {other_way}.'
        )
    except EOFError, zlib.error, gzip.BadGzipFile, http.client.IncompleteRead:
        problem = "is cut off or damaged. Download or export it again."
    except (OSError, http.client.HTTPException) as error:
        cause = getattr(error, "strerror", None) or error
        problem = f"can't be read ({cause}). Check the {'address' if is_url(location) else 'path'}."
        if is_url(location) and getattr(error, "code", 500) not in HTTP_REFUSALS:
            raise OutageError(f"{label(location)} {problem}") from None
    raise EndcapError(f"{label(location)} {problem}")


def _connect(location: str) -> Any:
    if not is_url(location):
        return Path(location).expanduser().open("rb")
    try:
        if urlsplit(location).username:
            raise Unreadable("needs a password. Download the file, and name its path instead.")
        request = urllib.request.Request(location, headers={"User-Agent": "endcap"})
        return urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS)
    except ValueError, http.client.InvalidURL:
        raise Unreadable("is not a valid address. Copy it again from the browser.") from None


class _Counted(io.RawIOBase):
    def __init__(self, inner: Any, limits: Limits, compressed: _Counted | None = None) -> None:
        self.inner, self.limits, self.compressed = inner, limits, compressed or self
        self.size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count: int = self.inner.readinto(buffer)
        if not count and getattr(self.inner, "length", None):  # An HTTP response ends early in silence.
            raise EOFError
        self.size += count
        check_size(self.size, self.compressed.size, self.limits)
        return count
