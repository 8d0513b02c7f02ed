"""Which of the words before a block are its name."""

import re
from collections.abc import Iterable, Mapping

from tracker.statblocks.between_labels import (
    LONGEST_LEAD,
    SENTENCES,
    has_words,
    own_heading,
)
from tracker.statblocks.classes import is_description, read_class
from tracker.statblocks.entry import Doubt, Entry, Field, name_is_guessed, name_taken_from
from tracker.statblocks.headings import (
    CAPTIONED,
    GENERIC,
    UNNAMED,
    Hints,
    read_heading,
)
from tracker.statblocks.holders import one_in_each
from tracker.statblocks.mentions import creatures_in
from tracker.statblocks.normalize import one_line
from tracker.statblocks.plurals import singular
from tracker.statblocks.prose_names import (
    NUMBER,
    head_noun,
    is_creature,
    is_name,
    is_place,
)
from tracker.statblocks.titles import (
    BOLD,
    KIND_OF_CREATURE,
    ROOM,
    SUBTITLE,
    Title,
    may_name,
    title_above,
    unbilled,
)
from tracker.statblocks.topics import (
    is_headline,
    is_modifier,
    is_phrase,
    is_setting,
    is_topic,
    says_more,
)
from tracker.statblocks.vocabulary import KINDS

FAR = 300  # characters
OUT_OF_SIGHT = 600  # characters, after which a heading may be for something else
SURE = 4  # the weight of a mention that is surely a creature
STRESSED = 6  # and of one in bold

_STOPPED = re.compile(r"[.!?] ?[(\[]?$")
_NEW_PARAGRAPH = re.compile(r"\n\s*\n|\n(?=\s*(?:\d{1,3}[.)] |[A-Z][^.:\n]{2,40}: ))")
_OPENING = re.compile(r"((?:(?:\d{1,3}|[A-Z])[.)] )?[^.:]{3,60}?)(?::|\.| -) (.*)")
_FIELD = re.compile(r"[A-Z][\w ]{2,20}: .{1,60}(?:[|/;-]|  ) *")
_IN_PARTS = re.compile(r": | [-|] \S+ ")  # but `Dragon - Red` is one name
_STATS_AS = re.compile(r"(?i)(?:stats?|treat(?: them| it)?) as ")
_FULL_NAME = re.compile(r"(?!The )[A-Z][a-z]+ [A-Z][a-z]+")
# What is left of the last block's sentence: `(...) rise, and 3 ghouls (...)`.
_LAST_CLAUSE = re.compile(rf"\A ?[a-z][a-z ]{{0,60}}, (?:and|while|but) (?=(?:{NUMBER}) )")
_TITLED = re.compile(r"The(?: [A-Z][a-z]+){1,3}(?= [a-z]+s )")  # `The Glutton fills the pit`


def name_from(lead: str, hints: Hints, styles: Mapping[str, int]) -> Entry:
    """The block's own caption; failing that the title over it, or the prose before it.

    `styles` are those of the lead's lines that are headings, bold or slanted.
    """
    lead = "\n".join("" if KIND_OF_CREATURE.fullmatch(e.strip()) else e for e in lead.split("\n"))
    lead = _LAST_CLAUSE.sub("", lead)
    own = own_heading(lead)
    own = "" if SUBTITLE.fullmatch(own) else own
    caption = read_heading(own, hints)
    if (model := _STATS_AS.match(own)) and (
        told := _from_prose(lead[: lead.rfind(model[0])], hints)
    ):
        return told._replace(fields=(*caption.fields, Field("aside", "", f"as {caption.name}")))
    detached = bool(_STOPPED.search(own)) and len(SENTENCES.split(_paragraph(lead))) > 1
    if detached and not (caption.doubts or is_creature(caption.name, hints.creatures)):
        caption = _guessed(caption, own)
    above = title_above(lead, styles, hints.creatures)
    title, style = above.text, above.style
    under = style <= BOLD or (own.endswith(",") and not is_place(title))
    if title and under and not caption.number and is_description(own.strip(" ,")):
        # `Male elf thief, level 5` is a subtitle.
        calling = Field("class", "", own.strip(" ,"))
        own, caption = "", read_heading("")._replace(fields=(calling,))
    elif title and _is_class_under(title, own, lead, hints):
        calling = Field("class", "", own.strip(" ,;|"))
        own, caption = "", read_heading("")._replace(fields=(calling,))
    elif title and _is_unknown_field(own, lead, title, hints):
        own, caption, above = "", read_heading(""), above._replace(sure=False)
    elif (
        CAPTIONED.search(own.strip(" :"))
        and title
        and not is_creature(caption.name, hints.creatures)
    ):
        own, caption = "", read_heading("")  # `Usual profile:` looks back to the title
    guessed = name_is_guessed(caption.doubts)
    if not guessed and is_modifier(caption.name):
        return in_family(caption, (title, *hints.outline))
    if not guessed:
        vouched = _is_vouched_for(caption, own, title, hints)
        return _counted_in_prose(caption if vouched else _guessed(caption, own), lead, hints)
    caption = one_in_each(caption, own, lead[-LONGEST_LEAD:])
    found = creatures_in(own, hints.emphases, hints.creatures) if caption.name != UNNAMED else None
    if found and found.weight < SURE and found.text.islower() and _STOPPED.search(own):
        # The last word of a sentence that has ended is no nearer the figures than any other.
        found, caption = None, read_heading("")._replace(fields=caption.fields)
    personal = _FULL_NAME.fullmatch(own.strip(" :([")) and is_setting(own)
    if found and found.weight < STRESSED and is_topic(found.text, hints.creatures) and not personal:
        found = None
    # `Stats:` and `They have` look back to what the paragraph is about.
    refers = bool(GENERIC.fullmatch(own.strip(" :,"))) and (
        not title or (style > BOLD and bool(_OPENING.match(_paragraph(lead))) and ":" not in own)
    )
    before = lead.rpartition(own.split()[0])[0] if refers else lead
    # A sentence's own bracket is for someone in it, but else the paragraph's caption has them all.
    bare = found is None or not own.rstrip().endswith(("(", "["))
    if bare and not refers and (captioned := _bold_caption(lead, hints, caption)):
        return captioned
    if (detached or refers or not (own or title)) and (opening := _opening_caption(before, hints)):
        return opening
    sure = found and found.weight >= SURE
    if sure and _is_passing(own, caption, above):
        return _guessed(_read_title(title, hints), title)
    if sure or (caption.name != UNNAMED and " - " in own):
        return caption
    # Figures that follow a colon or open a bracket are those of the words before them.
    attached = found and own.rstrip().endswith((":", "(", "["))
    rivalled = found or (
        has_words(own) and is_name(own) and not GENERIC.fullmatch(own.strip(" :,"))
    )
    above = above._replace(sure=above.sure and not rivalled)
    named = None if attached else _from_title(above, lead, hints)
    named = named or _from_context(lead, title, hints, bool(found))
    if named:
        return named._replace(
            fields=(*named.fields, *caption.fields), number=named.number or caption.number
        )
    return caption if found or not title else _guessed(_read_title(title, hints), title)


def _is_passing(sentence: str, said: Entry, title: Title) -> bool:
    """Under a creature's heading, a description may speak of others: `Goblins keep them.`"""
    if title.style > BOLD or said.number or ROOM.match(title.text) or not may_name(title.text):
        return False
    other = head_noun(title.text) != head_noun(said.name)
    return other and bool(_STOPPED.search(sentence)) and not is_topic(title.text, ())


def _read_title(title: str, hints: Hints) -> Entry:
    bare = unbilled(title)
    return read_heading(bare, hints, is_title=not (ROOM.match(bare) or _IN_PARTS.search(bare)))


def _from_title(above: Title, lead: str, hints: Hints) -> Entry | None:
    """It is sure only if it has no rival, and the text under it is about nothing else."""
    title, titled = above.text, _read_title(above.text, hints)
    name, under = titled.name, lead.rpartition(title)[2] if title else ""
    known = is_creature(name, hints.creatures) or titled.number
    if not title or not (known or not (ROOM.match(title) or is_topic(name, hints.creatures))):
        return None
    if is_modifier(name):
        return in_family(titled, hints.outline)
    worded = above.style >= BOLD and not (is_name(name) or _is_in_capitals(name))
    if worded or is_headline(name):
        return _picked_from(title, titled, hints)
    stems = (word[:5] for word in re.findall(r"\w{3,}", singular(name).lower()) if word != "the")
    echoed = any(stem in under.lower() for stem in stems)
    told = None if echoed else _from_prose(under, hints)
    told = told if told and is_creature(told.name, hints.creatures) else None
    # One unknown word is likely a new creature's name, but several may be about anything.
    wordy = not known and " " in name
    rival = told and (told.number or wordy or _opens_sentence(told, under))
    group = told and told.several and (told.number or is_phrase(name))
    if told and group and not titled.number and (wordy or _opens_sentence(told, under)):
        return told
    if not (echoed or known) and len(under) > FAR:
        return _picked_from(title, titled, hints)
    titled = _counted_in_prose(titled, lead + ". ", hints) if titled.several else titled
    far = wordy and len(under) > OUT_OF_SIGHT and name.lower() not in under.lower()
    if far or not above.sure or says_more(name, hints.creatures):
        return _guessed(titled, title)
    loose = not (known or echoed) and has_words(under) and (is_phrase(name) or title.islower())
    return titled._replace(unproven=bool(loose or rival))


def _opens_sentence(told: Entry, text: str) -> bool:
    """`Six goblins hide here` brings them in, but `It eats goblins` does not."""
    noun = re.escape(head_noun(told.name)[:4])
    return bool(
        re.search(rf"(?im)(?:^|[.!:] |(?:is|are) )(?:{NUMBER}|an?) (?:\S+ ){{0,2}}{noun}", text)
    )


def _from_context(lead: str, title: str, hints: Hints, captioned: bool) -> Entry | None:
    """Under `Secrets` it is whom the page is about, and under `Old Mill` whom the prose names."""
    told = _from_prose(lead.rpartition(title)[2] if title else lead, hints)
    if not (told or title or captioned):
        told = _from_prose(lead.strip().split("\n\n")[0], hints)
    outer = next((each for each in hints.outline if each != title and _names(each)), "")
    section = title or "".join(hints.outline[:1])
    if ROOM.match(section) or is_setting(section):
        # `Tom Hill` may be a man, whose prose names others only in passing.
        personal = _FULL_NAME.fullmatch(title) and not is_place(title)
        return (
            None
            if told and personal and not (told.several or _opens_sentence(told, lead))
            else told
        )
    if outer and not captioned and (not told or (section != outer and not told.number)):
        return _guessed(_read_title(outer, hints), outer)
    return told


def _names(heading: str) -> bool:
    return bool(heading) and may_name(heading) and not GENERIC.fullmatch(heading)


def in_family(kind: Entry, titles: Iterable[str]) -> Entry:
    """`Clay` under `Golems` is `Golem, Clay`, as the books index it."""
    title = next((each for each in titles if each and not is_modifier(each)), "")
    family = singular(read_heading(unbilled(title), is_title=True).name)
    own = is_creature(kind.name, ()) and head_noun(family) not in KINDS
    if own or not is_modifier(kind.name):
        return kind
    if not _names(family) or kind.name.lower() in family.lower():
        return kind._replace(unproven=True)
    return _guessed(kind._replace(name=f"{family}, {kind.name}"), f"{title}: {kind.name}")


def _is_class_under(title: str, own: str, lead: str, hints: Hints) -> bool:
    """`Level 5 Fighter; AC 3`, on the line under a name. With a colon, it is a caption."""
    personal = not (is_creature(title, hints.creatures) or is_place(title) or ROOM.match(title))
    return (
        personal
        and f"{title}\n{own}" in lead
        and ":" not in own
        and bool(read_class(own.strip(" ,;|")))
    )


def _is_unknown_field(own: str, lead: str, title: str, hints: Hints) -> bool:
    """As in `Clan: Red Hand | AC: 5`, on the line under a title."""
    if re.fullmatch(r"[A-Z]{1,3}: ?[+-]?\d+\W*", own):  # `AV: 3` is no name with a count
        return True
    *above, line = lead.rsplit("\n", 2)
    under = above[-1:] == [title] and _FIELD.fullmatch(line) and is_creature(title, hints.creatures)
    return bool(under) and not any(is_creature(word, hints.creatures) for word in own.split())


def _guessed(entry: Entry, source: str) -> Entry:
    """One doubt on the name is enough."""
    source = source.rstrip(" :([")
    others = (doubt for doubt in entry.doubts if doubt.field != "name")
    return entry._replace(doubts=(name_taken_from(source), *others))


def _is_in_capitals(name: str) -> bool:
    """Capitals make a name of any words: `Thing with Many Eyes`."""
    return bool(re.fullmatch(r"[A-Z][a-z'-]+(?:(?: [a-z]{2,4}){0,2} [A-Z][a-z'-]+){1,4}", name))


def _is_vouched_for(caption: Entry, own: str, title: str, hints: Hints) -> bool:
    """By naming a creature, or by looking like a name where nothing else names one."""
    words = re.findall(r"[^\W\d_][\w'-]*", caption.name)
    brief = len(words) <= 3 or words[-1][0].isupper()
    if any(is_creature(word, hints.creatures) for word in (words if brief else words[-2:])):
        return True
    if any(field.key == "class" for field in caption.fields):
        return True
    proper = len(words) > 1 and words[-1][0].isupper()
    if not (proper or caption.number) and _names(title):
        return False
    rest = own.lower().partition(caption.name.lower())[2]
    kind = re.split(r" ?[(:]", rest[2:])[0] if rest.startswith(", ") else ""
    goes_on = re.match(r",? (?!an? |the |in |with |armed )[a-z]+ [a-z]", rest)
    return len(words) <= 4 and (
        not goes_on or (is_name(kind) and is_creature(kind, hints.creatures))
    )


def _paragraph(lead: str) -> str:
    """The block's own, which a blank line or a new item of a list begins."""
    return one_line(_NEW_PARAGRAPH.split(lead[-LONGEST_LEAD:].rstrip(" \t\n(["))[-1])


def _bold_caption(lead: str, hints: Hints, said: Entry) -> Entry | None:
    """`**Wardens (4):** Fighter 2; Reach 5', AC 4`, on the block's own line."""
    line = lead.rpartition("\n")[2].strip()
    bold = (each.text for each in hints.emphases if each.bold and not each.text[:1].islower())
    caption = next(filter(line.startswith, bold), "")
    entry = read_heading(caption, hints)
    if name_is_guessed(entry.doubts) or ROOM.match(caption):
        return None
    rival = _from_prose(line.removeprefix(caption), hints)
    known = entry.number or is_creature(entry.name, hints.creatures)
    if rival and not known and (rival.number or _opens_sentence(rival, line)):
        return None
    classes = (field for field in said.fields if field.key == "class")
    return _guessed(entry._replace(fields=(*entry.fields, *classes)), caption)


def _opening_caption(lead: str, hints: Hints) -> Entry | None:
    """`Cave newts: They are slow. They bite. (HD 1)`."""
    opening = _OPENING.match(_paragraph(lead))
    prose = opening[2] if opening and ROOM.match(opening[1]) else _paragraph(lead)
    if (subject := _TITLED.match(prose)) and not (
        is_place(subject[0]) or _from_prose(prose, hints)
    ):
        return _guessed(Entry(0, subject[0], ()), SENTENCES.split(prose)[0])
    entry = read_heading(opening[1], hints) if opening else None
    if not opening or not entry or name_is_guessed(entry.doubts):
        return None
    if is_name(opening[2]) and opening[2].istitle() and head_noun(entry.name) not in KINDS:
        return _guessed(read_heading(opening[0], hints), opening[0])  # `Priest: Odo`
    if is_creature(entry.name, hints.creatures):
        return _counted_in_prose(entry, lead, hints)
    told = _from_prose(opening[2], hints)
    return None if told and told.number else _guessed(entry, opening[1])


def _picked_from(line: str, whole: Entry, hints: Hints) -> Entry:
    """A short line over a block may be a sentence, and no title."""
    found = creatures_in(line, hints.emphases, hints.creatures)
    if found and found.weight >= SURE:
        said = read_heading(found.text, hints, is_title=True)
        whole = whole._replace(name=said.name, number=whole.number or said.number)
    return _guessed(whole, line)


def _sentences_before(lead: str) -> list[str]:
    in_room = re.split(r"\n(?=\d{1,3}[.)] [A-Z])", lead[-LONGEST_LEAD:])[-1]
    paragraphs = [each for each in re.split(r"\n\s*\n", in_room) if each.strip()]
    return [one_line(each) for text in paragraphs[-2:] for each in SENTENCES.split(text)][-5:]


def _from_prose(lead: str, hints: Hints) -> Entry | None:
    mentions = [
        (found, sentence)
        for sentence in reversed(_sentences_before(lead))
        if (found := creatures_in(sentence, hints.emphases, hints.creatures))
        and found.weight >= SURE
    ]
    if not mentions:
        return None
    found, sentence = max(mentions, key=lambda each: each[0].weight)
    return _guessed(read_heading(found.text, is_title=True), sentence[-200:])


def _counted_in_prose(caption: Entry, lead: str, hints: Hints) -> Entry:
    """`Six orcs are here. Orcs: AC 6` is six of them."""
    if caption.number is not None:
        return caption
    for sentence in reversed(_sentences_before(lead)[:-1]):
        found = creatures_in(sentence, hints.emphases, hints.creatures)
        said = read_heading(found.text, is_title=True) if found else caption
        if said.number and head_noun(said.name) == head_noun(caption.name):
            guess = Doubt("count", f"the number is taken from '{sentence[-200:]}'")
            name = singular(caption.name) if said.number > 1 else caption.name
            doubts = (*caption.doubts, guess, *said.doubts)
            return caption._replace(name=name, number=said.number, doubts=doubts)
    return caption
