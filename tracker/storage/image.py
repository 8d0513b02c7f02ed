"""A database's bytes in pieces, one a document, so that a save writes only those that differ."""

from typing import IO, Any, NamedTuple

from msgspec import json

Tables = dict[str, dict[str, Any]]
# The first document is padded to a multiple of this, so that a change in it moves nothing after.
HEAD_ROOM = 512

_encode = json.Encoder().encode


class Piece(NamedTuple):
    lead: bytes  # the punctuation and keys before it
    document: object
    data: bytes


class Image:
    def __init__(self, tables: Tables, earlier: "Image | None" = None) -> None:
        """A document that is as it was in `earlier` is not encoded again."""
        known = iter(earlier.pieces if earlier else ())
        self.pieces: list[Piece] = []
        lead = b"{"
        for name, table in tables.items():
            lead += _encode(name) + b":{"
            for key, document in table.items():
                lead += b'"%s":' % key.encode()
                piece = next(known, None)
                if not (piece and piece.lead == lead and piece.document == document):
                    piece = Piece(lead, document, lead + _encode(document))
                self.pieces.append(piece)
                lead = b","
            lead = lead.removesuffix(b",") + b"},"
        self.pieces.append(Piece(b"", None, lead.removesuffix(b",") + b"}"))
        self.chunks = [piece.data for piece in self.pieces]
        self.chunks[0] += b" " * (-len(self.chunks[0]) % HEAD_ROOM)
        self.size = sum(map(len, self.chunks))

    def write(self, file: IO[bytes], over: "Image | None") -> None:
        """Into a file that is empty, or that holds `over`."""
        there, offset = iter(over.chunks if over else ()), 0
        for chunk in self.chunks:
            old = next(there, b"")
            if old is not chunk:
                file.seek(offset)
                file.write(chunk)
                if len(old) != len(chunk):  # all that follows has moved
                    there = iter(())
            offset += len(chunk)
        if over and over.size > offset:
            file.truncate(offset)
