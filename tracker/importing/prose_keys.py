"""Rooms that a sentence or a title names by their kind, as in `Towers 1 through 3 hold orcs`."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby

from tracker.importing.item_numbers import CUT
from tracker.statblocks.plurals import singular
from tracker.statblocks.prose_names import is_place
from tracker.statblocks.vocabulary import words

FEWEST = 3  # rooms, if no list of others leads up to them

_UNTITLED = words("area location room")
_BUILDINGS = words("building cabin cottage house pyramid ruin shop tent turret")
_NUMBERS = r"(?P<first>\d{1,3})[a-z]?(?:(?:, \d{1,3})*(?:-|,? and |,? & )(?P<last>\d{1,3}))?"
_MARKUP = r"^(?:#{1,6} |[-*] )?(?:\*\*)?"
_SPAN = re.compile(
    rf"(?m)(?P<lead>(?:{_MARKUP}|^\| ?)(?:[A-Z][A-Za-z]+ #?)?|[.!?] [A-Z][a-z]+s )"
    r"(?P<level>[A-Z]?)(?P<first>\d{1,3})"
    r"(?:(?P<between>(?:(?:, ?|/)\d{1,3}){0,20}?)(?:, ?|\.?/| ?\+ ?)|"
    r"\.? ?[-–—] ?| (?:through|thru|to) )"
    r"(?P=level)?(?P<last>\d{1,3})\b(?!,? ?(?:\d|& |and \d)|/)(?P<stop>[.:)]|(?=[ *|-]+[A-Z]))?"
)
_SECOND_HASH = re.compile(r"(#\d{1,3}(?: & | and | to | through |-))#")
# Whatever may be a key of the usual kind, in any markup.
_LISTED = re.compile(
    r"(?m)^(?:<[^<>\n]{1,80}>|\\\w{1,20}|[^\w\n]){0,12}(?:(?i:room|area|cave|chamber)s? #?)?"
    rf"(?:[A-Z]{{1,3}}-?)?{_NUMBERS}(?:[.:)*\]<}}]| [-–—|(A-Z]|$)"
)
_SAID = re.compile(
    rf"(?m)(?:(?P<markup>{_MARKUP})|(?<=[a-z)][.!?]) )"
    r"(?P<phrase>(?:(?:In|Inside|At) (?P<kind>[A-Za-z]{3,12})|(?P<subject>[A-Z][A-Za-z]{2,11})|"
    r"The (?P<title>[A-Za-z' -]{3,30}) \((?i:room|area)s?) "
    rf"#?(?P<key>{_NUMBERS})\)?)"
    r"(?:(?P<stop>[.:]| [-–—]|(?=\**$))|,? (?:is (?:the|an?) (?P<called>\w[\w' -]{2,30})\.|"
    r"(?=[a-z]|(?<=, )\d)))"
)


def with_spans(marked_up: str) -> str:
    """`4 through 6`, `4, 5, 6` and `4.-6.` are all `4-6`."""

    def usual(span: re.Match[str]) -> str:
        first, last = int(span["first"]), int(span["last"])
        lead = span["lead"].strip("#*-.!?| ")
        in_turn = span["stop"] is not None and first - 1 in numbers and last + 1 in numbers
        is_key = _is_kind(lead) if lead else span["stop"] or in_turn
        listed = re.findall(r"\d+", span["between"] or "")
        whole = span["between"] is None or listed == list(map(str, range(first + 1, last)[:30]))
        usual = f"{span['lead']}{span['level']}{first}-{last}{span['stop'] or ''}"
        return usual if is_key and whole and first < last else span[0]

    numbers = {int(n) for each in _LISTED.finditer(marked_up) for n in each.groups() if n}
    return _SPAN.sub(usual, _SECOND_HASH.sub(r"\1", marked_up))


def with_prose_keys(marked_up: str) -> str:
    """Each is given the usual key, and keeps its sentence."""
    said = [each for each in _SAID.finditer(marked_up) if _names_a_room(each)]
    keys = {each.start() for each in _keys(said, marked_up)} if said else set()
    if not keys:
        return marked_up
    return _SAID.sub(lambda each: _keyed(each) if each.start() in keys else each[0], marked_up)


def _is_kind(word: str) -> bool:
    return is_place(word) or singular(word).lower() in _BUILDINGS | _UNTITLED


def _kind(said: re.Match[str]) -> str:
    return said["title"] or said["kind"] or said["subject"]


def _names_a_room(said: re.Match[str]) -> bool:
    """`Room 4: Hall` is a key as it stands, and `guarding the` / `Tower 4.` is none."""
    if said["stop"] is None:
        return bool(said["title"]) or _is_kind(_kind(said))
    above = said.string[max(0, said.start() - 2) : said.start()]
    opens = said["markup"] or (said["markup"] is not None and not re.match(r"[a-z,]\n", above))
    usual = singular(_kind(said)).lower() in {*_UNTITLED, "cave", "chamber"}
    return bool(opens) and not usual and _is_kind(_kind(said))


def _keys(said: list[re.Match[str]], text: str) -> Iterator[re.Match[str]]:
    """Those whose numbers the listed rooms leave free. The others only refer to rooms."""
    listed = list(_LISTED.finditer(text))
    starts = [each.start() for each in listed]
    numbers = set(map(_last, listed))
    for place, between in groupby(said, key=lambda each: bisect(starts, each.start())):
        before = _last(listed[place - 1]) if place else 0
        after = int(listed[place]["first"]) if place < len(listed) else 0
        if before and after == before + 1:
            continue
        stretch = list(between)
        onward = _rising(stretch, before) if before else []
        if not (run := onward or _rising(stretch, 0)):
            continue
        last = _last(run[-1])
        if after > 1:
            yield from run if after > last and (onward or after <= last + 2) else ()
        elif onward:
            yield from run if len(run) > 1 or not after else ()
        elif last >= FEWEST and (last not in numbers or any(map(_title, run))):
            yield from run


def _rising(said: list[re.Match[str]], last: int) -> list[re.Match[str]]:
    """One number may be missing."""
    run = []
    for each in said:
        if last < int(each["first"]) <= last + 2:
            run.append(each)
            last = _last(each)
    return run


def _last(key: re.Match[str]) -> int:
    return int(key["last"] or key["first"])


def _title(said: re.Match[str]) -> str:
    return "" if singular(_kind(said)).lower() in _UNTITLED else _kind(said)


def _keyed(said: re.Match[str]) -> str:
    markup, key = said["markup"], said["key"]
    title = said["called"] or _title(said)
    title = title and f" {title[0].upper()}{title[1:]}."
    if said["stop"] is not None:
        titled = re.match(r"[ *]*\w", said.string[said.end() : said.end() + 9])
        return f"{markup}Area {key}.{'' if titled else title}"
    if markup and markup.endswith(("# ", "**")):
        return f"{markup}Area {key}. {said[0].removeprefix(markup)}"
    sentence = "" if said["called"] else said[0].removeprefix(markup or " ")
    return f"{CUT if markup is None else ''}**Area {key}.{title}** {sentence}"
