"""TMX translation memories, which are only read."""

from collections.abc import Iterator

from blendgen.formats.files import Document
from blendgen.formats.segments import Segment
from blendgen.formats.xmltree import inline_text, language_of, parse_xml


def tmx_segments(document: Document) -> Iterator[Segment]:
    root = parse_xml(document, "tmx")
    languages = {language_of(variant) for variant in root.iter("tuv")}
    if languages and not {"en", "fr"} <= languages:
        raise document.error(f"it holds {', '.join(sorted(languages))}, not English and French")
    for number, unit in enumerate(root.iter("tu"), 1):
        texts = {language_of(v): inline_text(v.find("seg")) for v in reversed(unit.findall("tuv"))}
        yield Segment(texts.get("en", ""), texts.get("fr", ""), unit.get("tuid", str(number)))
