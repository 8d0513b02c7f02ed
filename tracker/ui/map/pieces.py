"""How a figure looks: its mark on its side's colour, over all of its squares."""

from functools import lru_cache

from tracker.engine.model.map import DIRECTIONS, Square, footprint
from tracker.ui.map.colours import side_colour
from tracker.ui.map.scene import Piece
from tracker.ui.map.tiles import LARGE, SMALL, Glyph, Scale, Tile
from tracker.ui.toolkit.styled_text import bar, cells

ARROWS = dict(zip(DIRECTIONS, "↑↗→↘↓↙←↖", strict=True))
FALLEN, DYING = "†", "!"


def _name(piece: Piece, width: int) -> str:
    """Where `o12` is too long, the number is what tells it from its neighbours."""
    mark = "".join(sign if cells(sign) == 1 else "*" for sign in piece.mark)
    if piece.down:
        return (DYING if piece.dying else FALLEN) + mark[1 - width :]
    arrow = ARROWS[piece.faces] if piece.faces and len(mark) < width else ""
    return mark[-width:] + arrow


def _block(piece: Piece, scale: Scale) -> list[str]:
    width, height = piece.span * scale.width, piece.span * scale.height
    if piece.span > 1 and not piece.down:
        inner = width - 2
        lines = [f"╭{'─' * inner}╮", *[f"│{' ' * inner}│"] * (height - 2), f"╰{'─' * inner}╯"]
        middle = (height - 1) // 2
        line = lines[middle]
        lines[middle] = line[0] + _name(piece, inner).center(inner, line[1]) + line[-1]
        return lines
    name = _name(piece, width)
    lines = [name.ljust(width) if width == SMALL.width else name.center(width)]
    if height > 1 and piece.health is not None and not piece.down:
        lines.append("".join(text for text, _, _ in bar(piece.health, width)))
    return lines + [" " * width] * (height - len(lines))


@lru_cache(maxsize=1024)
def glyphs(piece: Piece) -> tuple[tuple[Square, Glyph], ...]:
    small, large = _block(piece, SMALL), _block(piece, LARGE)

    def part(x: int, y: int) -> Glyph:
        wide = slice(x * LARGE.width, (x + 1) * LARGE.width)
        narrow = slice(x * SMALL.width, (x + 1) * SMALL.width)
        return small[y][narrow], large[2 * y][wide], large[2 * y + 1][wide]

    corner = piece.corner
    return tuple(
        (square, part(square.x - corner.x, square.y - corner.y))
        for square in footprint(corner, piece.span)
    )


def tile_for(piece: Piece, glyph: Glyph, ground: Tile) -> Tile:
    """With no colour the party is reversed, the one who acts is bold, and victims underlined."""
    side = side_colour(piece.side)
    if piece.down:
        plain = "bold" if piece.dying else "dim"
        return ground.marked(glyph, f"{side} ink")._replace(who=piece.id, plain=plain, bare=False)
    ink, paper, marks = "white", side, "bold"
    if piece.up:
        ink, paper = "black", "gold"
    elif piece.struck:
        ink, paper = "black", f"{side} pale"
    plain = "bold reverse" if piece.up else "bold" if piece.side else "reverse"
    extra = " underline" * piece.struck + " italic" * piece.unseen
    if piece.unseen and not (piece.up or piece.struck):
        shaded = ghost_for(piece, glyph, ground)
        return shaded._replace(marks=marks + extra, plain=plain + extra, who=piece.id)
    odd = (piece.corner.x + piece.corner.y) % 2 and not piece.up  # so that neighbours stay distinct
    wash = ("black", 0.16) if odd else None
    return Tile(glyph, ink, paper, marks + extra, plain + extra, wash=wash, who=piece.id)


def ghost_for(piece: Piece, glyph: Glyph, ground: Tile) -> Tile:
    """Fainter than the figure itself: where it is going to stand."""
    side = side_colour(piece.side)
    return ground.marked(glyph, f"{side} ink", "italic")._replace(wash=(side, 0.25), bare=False)
