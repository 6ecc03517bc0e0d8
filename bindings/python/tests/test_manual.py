import re

from support import ROOT, run_apart


def test_the_manuals_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    printed = run_apart("\n".join(examples))
    assert "Union wins" in printed and "battle-cry:antietam+last-stand" in printed


def test_the_examples_of_observers_run():
    manual = (ROOT / "docs/observers.md").read_text()
    assert "(6, 9, 13)" in run_apart(
        "\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    )
