"""The marks of Markdown, HTML and wikis, taken away. No line break is added or removed."""

import re

from tracker.statblocks.labels import CORE, key_of
from tracker.statblocks.rewrites import Rewrites, its_breaks

# A `#` that means "number", and so opens no heading.
NUMBER_OF = (
    r"# (?i:at[tk]?s?|attacks?|app|appearing|enc|encountered|of att\w*)\b"
    r"(?:[ \t]*(?:[:.=|*/\d-]|$)|\t| per)"
)
# What a web page puts after a heading.
_LINK_TO_ITSELF = (
    r"(?i)(?<=\S) ?(?:\[(?:anchor|(?:perma)?link|edit|(?:back to )?top|\\?[#¶§↑]|)\]"
    r"\([^()\n]{1,300}\)|\\?\[edit(?: \| edit source)?\\?\]|¶|\bpermalink)[ \t]*$"
)
_TAGS = (
    "[biuap]|em|strong|nobr|span|su[pb]|small|big|mark|abbr|div|li|[uo]l|t[dhr]|h\\d|table|tbody|"
    "thead|caption|font|center|section|article|header|blockquote|pre|code|d[ldt]|details|summary"
)


def _with_colon(bold: re.Match[str]) -> str:
    """These few are often the first word of a title or a sentence."""
    key = key_of(bold[2])
    return f"{bold[2]}:" if key not in (None, "level", "count", "name", "race") else bold[0]


def _as_label(marked: re.Match[str]) -> str:
    return f"{marked[1]}:" if key_of(marked[1]) in CORE else marked[0]


# In order: what to look for, and what to put in its place. None of them removes a line break.
without_markup = Rewrites(
    (r"!\[[^\[\]\n]{0,200}\]\([^()\n]{0,500}\)|!\[\[[^\[\]\n]{0,200}\]\]", ""),  # pictures
    (r"^[\w-]{1,60}\.(?:png|jpe?g|gif|webp)(?=[A-Z])", ""),  # copied as its file's name
    (r"\[\[[^\[\]|\n]{0,200}/([^\[\]|/\n]{1,80})\]\]", lambda link: link[1].replace("-", " ")),
    (r"\[\[(?:[^\[\]|\n]{0,200}\\?\|)?([^\[\]|\n]{1,200})\]\]", r"\1"),  # a wiki's links
    (_LINK_TO_ITSELF, ""),
    (r"\[([^\[\]\n]{1,200})\]\([^()\s]{0,300}[#./][^()\s]{0,300}[a-z/]\)", r"\1"),
    (r"\[([A-Z][^\[\]\n]{1,80})\]\([@#./]{0,3}[A-Za-z]{2}(?:[^()\s]|\(\w+\)){0,200}\)", r"\1"),
    (
        r"(?:\[([^\[\]\n]{0,80})\])?\{[#.][\w .#-]{1,80}\}| \^[a-z][\w-]{2,20}$",
        r"\1",
    ),  # anchors
    (r"\[(?<![A-Z0] \[)([#A-Za-z][\w ./]{1,22})\](?= [\w+(#-])", _as_label),
    (
        r"\^(?:(?<![^\n]\^)(?= .{0,300}\^$)|(?<=\w \^)(?= .{0,300}\^$|$))"
        r"|!(?:(?<![^\n]!)(?= .{0,300} !! )|(?<= !)!(?= ))|\|(?<=\S \|)\|(?= )",
        "|",
    ),
    (r"^\{\|.*|^\|[-}]$", "|-"),  # a wiki's table
    (r"@\w{3,12}\[[^\[\]\n]{1,200}\]\{([^{}\n]{1,200})\}", r"\1"),  # Foundry's links
    (r"\{@\w{1,12} ([^{}|\n]{1,80})(?:\|[^{}\n]{0,200})?\}", r"\1"),  # and those of 5etools
    (r"(?i)\[/?(?:[bius]|(?:size|color|font|url)(?:=[^\]\n]{1,200})?)\]", ""),  # a forum's
    (r"(?i)</(?:td|th)>", " | "),
    (r"(?i)<(?:img|hr|meta|link|input)\b[^<>\n]{0,600}>", ""),
    (r"(?i):?</dt>", ": "),
    (r"(?i)</dd>", "; "),
    (r"(?<=[a-z\d])</span><span\b[^<>\n]{0,200}>(?=[A-Z])", " "),
    (r"<(b|strong)>([#A-Z][\w ./#]{1,22})</\1>(?=\w)", _with_colon),
    (r"(?<=[\w.)])[ \t]{2,40}+:(?=\s)", ":"),  # colons that stand one above another
    (r"^([A-Z#][\w ./]{1,24}:)(?=[A-Za-z][^:\n]*$)", r"\1 "),
    (r"(?<=\w)\n: ", ":\n"),  # a list of definitions
    (r"(?<=[^\s|])  +(?=\|)|(?<=\|)  +(?=[^\s|])", " "),  # the padding of a table
    (r"(?<=[;,.:] ) (?=\S)|(?<! ) +$", ""),  # a typist's habit, and Markdown's line break
    (r"(?<=\S) #[a-z][\w/-]{3,30}(?=(?: #[a-z][\w/-]{3,30})* *$)", ""),  # tags
    (r"^[ \t]*:(?:PROPERTIES|END):$", ""),  # Org's drawers
    (r'^(?:!!!|\?\?\?) \w+ "(.*)"', r"\1"),
    (rf"(?i)</?(?:{_TAGS})(?:\s[^<>]{{0,200}})?/?>", its_breaks),
    (r"<(\w{1,30})(?: [^<>\n]{0,80})?>([^<>\n]{0,200})</\1>", r"\1: \2;"),  # XML
    (r"([\"'])(\w[\w /.#]{0,29})\1 ?:", r"\2:"),  # a key of JSON
    (r"\*(?:(?<=\d\*)(?=\d)|(?<=[a-z] \*)(?=\d\d?(?![^:)\n])))", "x"),
    (r"(?<=\d)\\(?=\d)", "/"),
    (r"^([ >-]*\*\*[A-Z][^*\n]{1,60}\*\*) [*_]([A-Z][^*_:\n]{1,60})[*_] *$", r"\1 (\2)"),
    # The markup shows that it is a label, whatever its value looks like.
    (
        r"(?=\*)(?:^|(?<=[^\w*] )|(?<=\d )|(?<=  ))(\*{1,2})([#A-Z][\w ./#]{1,22})\1(?= [\w+]|$)",
        _with_colon,
    ),
    # A small letter would make it the rest of the line above.
    (r"^\*\*[a-z](?=[^*\n]{1,40}\*\*\W{0,3}(?:AC|HD))", lambda name: name[0].upper()),
    (r"(?<=[A-Za-z0]{2})\*\*(?=[-\dA-Z])", " "),
    (r"__+", "_"),
    (r"^#{2,6}(?=[A-Z][a-z])", ""),
    (r"\\?\*+|(?<!\w)_+|_+\b|==", ""),
    (
        r"(?i)^[ \t]{0,12}(?:>+ ?)*(?:\[![\w|-]{1,20}\][+-]? ?)?"
        rf"(?:(?!{NUMBER_OF})#{{1,6}} |[-+;] (?=[a-z#]| ?\d[\w+/-]*[.):]? [a-z]))?",
        "",
    ),
    (r" ?#{2,6}[ \t]*$", ""),
    (r"^ *\+[-=:]{3,}\+[-=:+]*$", ""),  # the rule of a table that is drawn
    (r"(?<![\w-])-- ?(\w[^|\n]{0,60}?) ?--(?= *(?:\||$))", r"\1"),  # a cell for all columns
)
