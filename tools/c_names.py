"""Renames what is private to a C file: its static functions and objects, types and enumerators.

It reads tokens and does not preprocess, so the result is the same for every compiler. A name is
changed wherever it is spelt, except as a member of a struct or as words that a macro quotes.
A declaration that it cannot see, such as one that a macro makes, keeps its name.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""/\*.*?\*/ | ^\#(?:include|pragma)[^\n]* | ^\#(?:\\\n|[^\n])*
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \.?\d[\w.]* | \w+ | -> | \#\# | \.\.\. | \S""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
MACRO = re.compile(r"^#define (\w+)(?:\((.*?)\))?((?:\\\n|[^\n])*)", re.MULTILINE | re.DOTALL)

OPENING, CLOSING = frozenset("([{"), frozenset(")]}")
TAGGED = ("struct", "union", "enum")


@dataclass
class Macro:
    parameters: list[str]
    body: list[str]


def tokens_of(text: str) -> list[re.Match[str]]:
    return [token for token in TOKEN.finditer(text) if not token[0].startswith("/*")]


def macro_of(definition: re.Match[str]) -> Macro:
    parameters = re.findall(r"\w+", (definition[2] or "").replace("...", "__VA_ARGS__"))
    return Macro(parameters, [token[0] for token in tokens_of(definition[3])])


def macros_in(text: str) -> dict[str, Macro]:
    return {found[1]: macro_of(found) for found in MACRO.finditer(text) if found[2] is not None}


def with_brackets(words: list[str]) -> Iterator[tuple[int, list[int]]]:
    """Each place, with the places of the brackets that are open there."""
    brackets: list[int] = []
    for at, word in enumerate(words):
        if word in CLOSING and brackets:
            brackets.pop()
        yield at, brackets
        if word in OPENING:
            brackets.append(at)


def kind_of_body(words: list[str], bracket: int) -> str:
    """One of TAGGED, if the bracket opens such a body."""
    before = words[max(bracket - 2, 0) : bracket] if words[bracket] == "{" else []
    return next((word for word in before if word in TAGGED), "")


def is_pointer_declarator(words: list[str], at: int) -> bool:
    """As in `(*name)(void)` or `(*const name[2])(void)`."""
    before = [word for word in words[max(at - 3, 0) : at] if word != "const"]
    return before[-2:] == ["(", "*"]


def private_names(words: list[str]) -> Iterator[str]:
    is_private = is_in_value = False
    for at, brackets in with_brackets(words[:-1]):
        if len(brackets) > 1:
            continue
        before, word, after = words[at - 1], words[at], words[at + 1]
        if brackets:
            is_enumerator = kind_of_body(words, brackets[0]) == "enum" and before in ("{", ",")
            is_pointer = is_private and not is_in_value and is_pointer_declarator(words, at)
            if is_enumerator or (is_pointer and word != "const"):
                yield word
        elif word in ("static", "typedef"):
            is_private = True
        elif word in ("=", ","):
            is_in_value = word == "="
        elif word == ";" or (word == "}" and after not in (";", ",") and ends_function(words, at)):
            is_private = is_in_value = False
        elif before in TAGGED:
            if after == "{":
                yield word
        elif is_private and not is_in_value and after in ("(", "[", "=", ",", ";"):
            is_attribute = word.startswith("_") or (after == "(" and word.isupper())
            if word.isidentifier() and not is_attribute and words[at + 1 : at + 3] != ["(", "*"]:
                yield word


def ends_function(words: list[str], brace: int) -> bool:
    depth = 0
    for at in range(brace, 0, -1):
        depth += (words[at] == "}") - (words[at] == "{")
        if depth == 0:
            return not kind_of_body(words, at)
    return False


class Scope:
    """Tells which words stand for something in the file's scope, given the macros in force."""

    def __init__(self, macros: dict[str, Macro]) -> None:
        self.macros = macros
        self.literal_arguments = {"offsetof": {1}}

    def takes_literally(self, name: str, argument: int) -> bool:
        """Whether a macro makes a member or a string of one of its arguments."""
        macro = self.macros.get(name)
        if macro and name not in self.literal_arguments:
            self.literal_arguments[name] = set()
            self.literal_arguments[name] = {
                index
                for index, parameter in enumerate(macro.parameters)
                if any(macro.body[at] == parameter for at in self.literals(macro.body, None))
            }
        return argument in self.literal_arguments.get(name, ())

    def literals(self, words: list[str], only: dict[str, str] | None) -> Iterator[int]:
        """The places of members and of quoted words, among those named."""
        for at, brackets in with_brackets(words):
            if (only is None or words[at] in only) and self.is_literal(words, at, brackets):
                yield at

    def is_literal(self, words: list[str], at: int, brackets: list[int]) -> bool:
        if at > 0 and words[at - 1] in (".", "->", "#"):
            return True
        if not brackets:
            return False
        inner = brackets[-1]
        if kind_of_body(words, inner) in ("struct", "union"):
            return words[at + 1] in (";", ",", "[", ":")
        if words[inner] != "(":
            return False
        if len(brackets) > 1 and kind_of_body(words, brackets[-2]) in ("struct", "union"):
            return is_pointer_declarator(words, at)
        between = words[inner + 1 : at]
        commas = sum(between[i] == "," and not nested for i, nested in with_brackets(between))
        return self.takes_literally(words[inner - 1], commas)


def renamed(text: str, names: dict[str, str], scope: Scope) -> str:
    tokens = tokens_of(text)
    literals = set(scope.literals([token[0] for token in tokens], names))
    pieces, done = [], 0
    for at, token in enumerate(tokens):
        if token[0] in names and at not in literals:
            new = names[token[0]]
        elif definition := MACRO.match(token[0]):
            parameters = macro_of(definition).parameters
            free = {old: new for old, new in names.items() if old not in parameters}
            new = token[0][: definition.start(3)] + renamed(definition[3], free, scope)
        else:
            continue
        pieces += [text[done : token.start()], new]
        done = token.end()
    return "".join(pieces) + text[done:]


class Renamer:
    def __init__(self, headers: Iterable[str], sources: Iterable[str]) -> None:
        shared = "\n".join(headers)
        self.taken = set(re.findall(r"\w+", "\n".join([shared, *sources])))
        self.macros = macros_in(shared)

        # A header may name a struct that only a source file defines.
        self.shared_tags = set(re.findall(r"\bstruct (\w+)", shared))

    def fresh(self, name: str) -> str:
        """The first of name_, name_2, name_3 and so on that is not in use."""
        new, number = f"{name}_", 1
        while new in self.taken:
            number += 1
            new = f"{name}_{number}"
        self.taken.add(new)
        return new

    def set_apart(self, text: str) -> str:
        words = [token[0] for token in tokens_of(text) if not token[0].startswith("#")]
        private = dict.fromkeys(private_names(words))
        names = {name: self.fresh(name) for name in private if name not in self.shared_tags}
        return renamed(text, names, Scope({**self.macros, **macros_in(text)}))
