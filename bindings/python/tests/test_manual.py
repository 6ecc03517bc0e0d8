import re

from support import ROOT, run_apart


def test_the_manuals_examples_run():
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    printed = run_apart("\n".join(examples))
    assert "Union wins" in printed and "battle-cry:antietam+last-stand" in printed
