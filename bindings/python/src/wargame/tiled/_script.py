"""A scenario's text, as lines that can be replaced one by one while the rest stay as typed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

_WIDTH = 100
_BLANKS = " \t\xa0\u200b\ufeff"
_TOKEN = re.compile(rf'(#.*)|"((?:\\["\\]|[^"])*)"?|([^{_BLANKS}]+)')


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def word(text: str) -> str:
    """Text as one word, in quotes only if it needs them."""
    return text if re.fullmatch(rf'[^#"{_BLANKS}][^{_BLANKS}]*', text) else quoted(text)


class Line:
    """One line. An "add" before it only silences warnings, and is not among its words."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.comment = ""
        self.typed: list[str] = []
        self._spans: list[tuple[int, int]] = []
        for token in _TOKEN.finditer(text):
            if token[1]:
                self.comment = token[1][1:].strip()
            else:
                self.typed.append(token[3] or re.sub(r'\\(["\\])', r"\1", token[2]))
                self._spans.append(token.span())
        self.is_meant = len(self.typed) > 1 and self.typed[0].lower() == "add"
        if self.is_meant:
            del self.typed[0], self._spans[0]
        self.words = [each.lower() for each in self.typed]
        self.keyword = self.words[0] if self.words else ""

    @classmethod
    def of(cls, *parts: str, comment: str = "") -> Line:
        return cls(" ".join(filter(None, parts)) + (f"    # {comment}" if comment else ""))

    @property
    def is_blank(self) -> bool:
        return not self.text.strip(_BLANKS)

    @property
    def is_comment(self) -> bool:
        return not self.words and not self.is_blank

    @property
    def unconditional(self) -> Line:
        """The line without any "with VARIANT" or "without VARIANT" before it."""
        start = 0
        while self.words[start : start + 1] in (["with"], ["without"]):
            start += 2
        return Line(self.part(start)) if start else self

    def part(self, start: int, stop: int | None = None) -> str:
        """Some of the words, with their quotes and spacing."""
        spans = self._spans[start:stop]
        return self.text[spans[0][0] : spans[-1][1]] if spans else ""

    def spliced(self, start: int, stop: int, text: str) -> Line:
        """A copy with text in place of some words, which are not the first."""
        kept, resumed = self._spans[start - 1][1], self._spans[stop - 1][1]
        middle = f" {text}" if text else ""
        return Line(self.text[:kept] + middle + self.text[resumed:])

    def word_at(self, column: int) -> str:
        """The word that an error of the library's points to."""
        spans = zip(self.typed, self._spans)
        return next((text for text, (start, stop) in spans if start < column <= stop), "")


def wrapped(head: str, items: Iterable[str], gap: str = " ") -> list[Line]:
    """Lines that each open with `head`, and that list the items between them."""
    texts: list[str] = []
    for item in items:
        if texts and len(texts[-1]) + len(gap) + len(item) <= _WIDTH:
            texts[-1] += gap + item
        else:
            texts.append(f"{head} {item}")
    return [Line(text) for text in texts]


class Script:
    def __init__(self, text: str) -> None:
        self.lines = [Line(each) for each in text.removesuffix("\n").split("\n")]

    def __str__(self) -> str:
        return "".join(f"{line.text}\n" for line in self.lines)

    def having(self, *keywords: str) -> list[Line]:
        return [line for line in self.lines if line.keyword in keywords]

    def rewrite(
        self,
        replaced: Mapping[Line, Sequence[Line]],
        added: Sequence[Line] = (),
        like: Sequence[Line] = (),
    ) -> None:
        """Replaces lines, and adds some after the last of `like`, or else at the end."""
        lines: list[Line] = []
        is_headed = False  # by a comment, which would seem to describe what is added
        for line, following in zip(self.lines, [*self.lines[1:], Line("")]):
            is_headed = line.is_comment or (is_headed and not line.is_blank)
            for new in replaced.get(line, [line]):
                lines.append(Line(f"add {new.text}") if line.is_meant > new.is_meant else new)
            if line in replaced and not following.words:
                while lines[-1].is_comment:  # it has lost all that it described
                    lines.pop()
                if lines[-1].is_blank and following.is_blank:
                    lines.pop()
            if added and like and line is like[-1]:
                lines += _paragraph(lines, added) if is_headed and not following.words else added
        self.lines = lines + _paragraph(lines, added) if added and not like else lines

    def redraw(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        """Puts a block where the first old line was. A line that says the same keeps its look."""
        typed = {tuple(line.words): line for line in old}
        block = [typed.get(tuple(line.words), line) for line in new]
        if old:
            self.rewrite({**dict.fromkeys(old, ()), old[0]: block})
        else:
            self.rewrite({}, block)


def _paragraph(before: Sequence[Line], lines: Sequence[Line]) -> list[Line]:
    return [*lines] if before[-1].is_blank else [Line(""), *lines]
