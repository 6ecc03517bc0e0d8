"""Turns a Variant into the structs and callbacks that C takes."""

from __future__ import annotations

import inspect
import warnings
from typing import Any, Callable, TypeVar

from ._callbacks import callback
from ._codecs import PENDING, Answer
from ._convert import from_string, integer, to_string
from ._ffi import ffi, lib
from .context import Refusal, audience, running
from .errors import VariantError
from .fields import FieldBase
from .steps import Roll, Step
from .variant import Variant, Words, hooks_of

Member = TypeVar("Member")


class CompiledVariant:
    """A variant as rules hold it. It must outlive them, their amendments and all made from them."""

    def __init__(self, variant: Variant[Any]) -> None:
        if not hasattr(variant, "_table"):
            raise TypeError("subclass the Variant of a game, such as wargame.battle_cry.Variant")
        self._variant = variant
        self._kept: list[Any] = []
        self._constants: dict[str, Any] = {}
        self.configs: dict[
            int, dict[str, Any]
        ] = {}  # by the number that rules keep as their config
        self.name = variant.name
        self.rules = " ".join(_words(variant.rules) or variant.rule_text)
        self.values = _words(variant.values)
        self.choices = _words(variant.choices)
        fields, steps = _members(variant, FieldBase), _members(variant, Step)
        self.fields, self.steps = list(fields.values()), list(steps.values())

        shared, own = self._hooks()
        lists = ("values", "needs", "conflicts", "choices", "keywords")
        texts = {name: " ".join(_words(getattr(variant, name))) for name in lists}
        for name in ("game", "name", "summary", "author", "conflict_rule"):
            texts[name] = getattr(variant, name)
        texts["rule_text"] = "".join(
            f"{rule} {' '.join(text.split())}\n" for rule, text in variant.rule_text.items()
        )
        texts["action_rules"] = "".join(
            f"{rule} {action}\n" for action, rule in variant.action_rules.items()
        )
        texts["rules"] = self.rules
        description = {
            **{name: self.constant(text or None) for name, text in texts.items()},
            **shared,
            "version": integer(variant.version, "version", 1),
            "priority": integer(variant.priority, "priority"),
            "flags": lib.WG_VARIANT_SET if variant.several_values else 0,
            "config_size": ffi.sizeof("int64_t"),
            "field_count": len(fields),
            "fields": self._array("wg_field", [self._field(*item) for item in fields.items()]),
            "step_count": len(steps),
            "steps": self._array("wg_step", [self._step(*item) for item in steps.items()]),
            "hooks": self._array(variant._table, [own]),
        }
        self.pointer = self._array("wg_variant", [description])

    def constant(self, text: str | None) -> Any:
        """A string that C may keep."""
        if text is None:
            return ffi.NULL
        encoded = to_string(text, "a variant's text")
        return self._constants.setdefault(str(text), ffi.new("char[]", encoded))

    def _array(self, struct: str, items: list[dict[str, Any]]) -> Any:
        sized = [{"size": ffi.sizeof(struct), **members} for members in items]
        self._kept.append(ffi.new(f"{struct}[]", sized))
        return self._kept[-1]

    def _callback(self, struct: str, member: str, run: Callable[..., None]) -> Any:
        """`run` is given a context, valid only during the call, and then C's other arguments."""
        kind = self._variant._context

        def enter(pointer: Any, *args: Any) -> int | None:
            context = kind.__new__(kind)
            context._pointer, context._variant = pointer, self
            outer = running.context
            try:
                running.context = context
                run(context, *args)
            except Refusal as refusal:
                return int(refusal.args[0])
            finally:
                running.context = outer
            return None

        self._kept.append(callback(struct, member, enter))
        return self._kept[-1]

    def _hooks(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The callbacks that the variant fills: those of wg_variant, and those of its game."""
        shared, own = {}, {}
        for name, declared in hooks_of(type(self._variant)).items():
            found = inspect.getattr_static(self._variant, name)
            if found is declared or _is_namesake(self._variant, declared):
                continue
            if isinstance(found, (FieldBase, Step)) or not callable(getattr(self._variant, name)):
                raise TypeError(f'{self.name} uses the name of the hook "{name}" for another thing')
            run = _hook_runner(getattr(self._variant, name), declared, f"{self.name}.{name}")
            if name in vars(Variant):
                shared[name] = self._callback("wg_variant", name, run)
            else:
                own[name] = self._callback(self._variant._table, name, run)
        return shared, own

    def _field(self, name: str, field: FieldBase) -> dict[str, Any]:
        numbers = ("count", "min", "max", "initial", "flags")
        return {
            **{key: integer(getattr(field, key), f"the {key} of {name}") for key in numbers},
            "name": self.constant(_plain(name)),
            "scope": integer(field.per, "per"),
            "value_names": self.constant(field.value_names),
        }

    def _step(self, name: str, step: Step) -> dict[str, Any]:
        return {
            **{key: self.constant(text) for key, text in step.words.items()},
            **{
                role: self._callback("wg_step", role, self._step_runner(step, role))
                for role in step.methods
            },
            "name": self.constant(_plain(name)),
            "flags": step.flags,
            "whose": step.whose,
            "args": [{"name": self.constant(_plain(key)), **arg} for key, arg in step.args.items()],
        }

    def _step_runner(self, step: Step, role: str) -> Callable[..., None]:
        method = step.methods[role]

        def run(context: Any, pending: Any, out: Any = None) -> None:
            result = method(self._variant, context, PENDING.decode(pending))
            if role == "roll":
                _store_roll(out, result)
            elif role == "rate":
                out[0] = integer(result, "a rating")
            else:
                _expect_nothing(result, f"a step's {role}")

        return run


def _is_namesake(variant: Variant[Any], declared: Any) -> bool:
    """A variant that is older than a hook may have used its name for a member of its own."""
    if declared.since == "1.0":
        return False
    name = declared.__name__
    found = inspect.getattr_static(variant, name)
    if isinstance(found, (FieldBase, Step, property)) or not callable(getattr(variant, name)):
        return True
    arguments = list(inspect.signature(declared).parameters)[1:]
    try:
        inspect.signature(getattr(variant, name)).bind(*arguments)
    except TypeError:
        wanted = ", ".join(arguments)
        warnings.warn(f"{variant.name}.{name} is no hook unless it takes ({wanted})", stacklevel=2)
        return True
    return False


def _hook_runner(method: Callable[..., Any], declared: Any, name: str) -> Callable[..., None]:
    codecs = declared.codecs
    answers = [at for at, codec in enumerate(codecs) if isinstance(codec, Answer)]

    def run(context: Any, *args: Any) -> None:
        values = [codec.decode(arg) for codec, arg in zip(codecs, args)]
        result = method(context, *values)
        if not answers:
            _expect_nothing(result, name)
        elif result is not None:
            results = [result] if len(answers) == 1 else list(result)
            if len(results) != len(answers):
                raise TypeError(f"{name} must return {len(answers)} answers, or None")
            for at, each in zip(answers, results):
                values[at] = each
        for at in answers:
            codecs[at].store(args[at], values[at], f"the answer of {name}")

    def read(context: Any, words: Any, count: int) -> None:
        run(context, [from_string(words[at]) for at in range(count)])

    def rate_action(context: Any, pending: Any, rating: Any) -> None:
        adjusted = method(context, from_string(pending.step), PENDING.decode(pending), rating[0])
        if adjusted is not None:
            rating[0] = integer(adjusted, f"the answer of {name}")

    def describe(context: Any, pending: Any) -> None:
        _expect_nothing(method(context, from_string(pending.step), PENDING.decode(pending)), name)

    special: dict[object, Callable[..., None]] = {
        Variant.read: read,
        Variant.rate_action: rate_action,
        Variant.describe: describe,
    }
    return special.get(declared, run)


def _expect_nothing(result: object, name: str) -> None:
    if result is not None:
        raise TypeError(f"{name} takes no answer, but returned a {type(result).__name__}")


def _store_roll(out: Any, roll: Roll) -> None:
    if not isinstance(roll, Roll):
        raise TypeError(f"a step's roll must return a Roll, not {type(roll).__name__}")
    weights = [integer(weight, "a weight") for weight in roll.weights]
    if len(weights) > lib.WG_MAX_FACES:
        raise VariantError(f"a roll has at most {lib.WG_MAX_FACES} faces, not {len(weights)}")
    out.faces, out.weights = len(weights), weights
    out.dice = integer(roll.dice, "dice", 0, lib.WG_MAX_DICE)
    out.seen_by = audience(roll.seen_by)


def _words(words: Words) -> list[str]:
    return (words if isinstance(words, str) else " ".join(words)).split()


def _plain(name: str) -> str:
    return name.strip("_").lower().replace("_", "-")


def _members(variant: object, kind: type[Member]) -> dict[str, Member]:
    """A variant's fields or steps, in the order of its source."""
    bases = reversed(type(variant).__mro__)
    members = {name: member for base in bases for name, member in vars(base).items()}
    return {name: member for name, member in members.items() if isinstance(member, kind)}
