"""Writes one entry of a header as an mdoc(7) page."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass

from header_docs import Entry, see_also

# Fixed, so that a page changes only when its comment does.
DATE = "December 31, 2026"
FIRST_RELEASE = "1.0.0"

WORD = re.compile(r'(?:`[^`]*`|"[^"]*"|\S)+')
MARKED = re.compile(r"([(\[]*)(`[^`]+`|[\w-]+\(\d\)|(?:WG|wg)_\w+)([.,;:)\]?]*)")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e")
    return re.sub(r"[^\x00-\x7f]", lambda found: f"\\[u{ord(found[0]):04X}]", text)


def text_line(text: str) -> str:
    return ("\\&" if text.startswith((".", "'")) else "") + escape(text)


def literal(code: str) -> list[str]:
    lines = textwrap.dedent(code).splitlines()
    return [".Bd -literal -offset indent", *map(text_line, lines), ".Ed"]


def sentences(text: str) -> list[list[str]]:
    """Splits prose into sentences, each a list of words."""
    found: list[list[str]] = [[]]
    for word in WORD.findall(" ".join(text.split())):
        found[-1].append(word)
        if word.endswith((".", "?", ".)")):
            found.append([])
    return [words for words in found if words]


@dataclass(frozen=True)
class Page:
    entry: Entry
    pages: set[str]  # every name that has a page
    error_meanings: dict[str, str]

    def render(self) -> str:
        entry = self.entry
        summary = entry.summary.rstrip(".")
        sections = {
            "NAME": [f".Nm {entry.name}", ".Nd " + escape(summary[0].lower() + summary[1:])],
            "SYNOPSIS": self.synopsis(),
            "DESCRIPTION": self.paragraphs([entry.summary, *entry.parts["Description"]]),
            "RETURN VALUES": self.paragraphs(entry.parts.get("Returns", [])),
            "EXAMPLES": self.paragraphs(entry.parts.get("Example", [])),
            "ERRORS": self.paragraphs(self.errors()),
            "SEE ALSO": self.references(),
            "HISTORY": self.history(),
        }
        lines = [
            f'.\\" Made from include/{entry.header} by "make man". Edit the header, not this page.',
            f".Dd {DATE}",
            f".Dt {entry.name.upper()} 3",
            ".Os libwargame",
        ]
        for title, body in sections.items():
            if body:
                lines += [f".Sh {title}", *body]
        return "\n".join(lines) + "\n"

    def synopsis(self) -> list[str]:
        entry = self.entry
        if entry.result is None:
            return [f".In {entry.header}", *literal(entry.declaration)]
        arguments = [f'.Fa "{parameter}"' for parameter in entry.parameters]
        return [
            f".In {entry.header}",
            f".Ft {entry.result}",
            f".Fo {entry.name}",
            *arguments,
            ".Fc",
        ]

    def errors(self) -> list[str]:
        """Gives each error code a paragraph, and a bare code its general meaning."""
        paragraphs: list[str] = []
        for words in sentences(" ".join(self.entry.parts.get("Errors", []))):
            sentence = " ".join(words)
            code = sentence.rstrip(".")
            if code in self.error_meanings:
                sentence = f"{code}: {self.error_meanings[code]}."
            if paragraphs and not sentence.startswith(("WG_ERROR_", "Those of")):
                paragraphs[-1] += " " + sentence
            else:
                paragraphs.append(sentence)
        return paragraphs

    def references(self) -> list[str]:
        names = [name if "(" in name else f"{name}(3)" for name in see_also(self.entry)]
        prose = " ".join(text for part in self.entry.parts.values() for text in part)
        names += [*re.findall(r"wargame[\w-]*\(\d\)", prose), "wargame(7)"]
        pages = sorted({(name[-2], name[:-3]) for name in names})
        return " ,\n".join(f".Xr {name} {section}" for section, name in pages).splitlines()

    def history(self) -> list[str]:
        release = self.entry.parts.get("Since", [FIRST_RELEASE])[0].rstrip(".")
        return [self.mark(self.entry.name), f"first appeared in libwargame {release}."]

    def paragraphs(self, paragraphs: list[str]) -> list[str]:
        lines: list[str] = []
        for paragraph in paragraphs:
            if paragraph.startswith("    "):
                lines += literal(paragraph)
                continue
            lead, *items = re.split(r"^- ", paragraph, flags=re.MULTILINE)
            if lead:
                lines += [".Pp"] * bool(lines) + self.prose(lead)
            if items:
                body = [line for item in items for line in [".It", *self.prose(item)]]
                lines += [".Bl -bullet", *body, ".El"]
        return lines

    def prose(self, text: str) -> list[str]:
        """Starts a line for each sentence and each macro, as mdoc asks."""
        lines: list[str] = []
        for words in sentences(text):
            plain: list[str] = []
            for word in words:
                if found := MARKED.fullmatch(word):
                    macro, _, arguments = self.mark(found[2]).partition(" ")
                    lines += [*self.wrap(plain), " ".join([macro, *found[1], arguments, *found[3]])]
                    plain = []
                else:
                    plain.append(word.replace("`", ""))
            lines += self.wrap(plain)
        return lines

    @staticmethod
    def wrap(words: list[str]) -> list[str]:
        lines = textwrap.wrap(" ".join(words), 78, break_on_hyphens=False, break_long_words=False)
        return [text_line(line) for line in lines]

    def mark(self, word: str) -> str:
        if word.startswith("`"):
            name = word.strip("`")
            if name.isidentifier():
                return f".Fa {name}"
            return '.Ql "' + escape(name).replace('"', r"\(dq") + '"'
        if word.endswith(")"):
            return f".Xr {word[:-3]} {word[-2]}"
        if word.startswith("WG_"):
            return f".Dv {word}"
        if word == self.entry.name:
            return f".Fn {word}" if self.entry.result else f".Vt {word}"
        return f".Xr {word} 3" if word in self.pages else f".Vt {word}"
