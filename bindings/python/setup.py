"""Builds the package with the C library compiled in."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import setup

TOOLS = Path("../../tools")

# An sdist holds the sources already, wherever it is unpacked.
if not Path("PKG-INFO").exists():
    if not (TOOLS / "amalgamate.py").exists():
        raise SystemExit("bindings/python builds only within a whole checkout of libwargame")
    shutil.rmtree("csrc", ignore_errors=True)
    subprocess.run([sys.executable, "-B", "-E", str(TOOLS / "amalgamate.py"), "csrc"], check=True)
    shutil.copy(TOOLS / "c_headers.py", "csrc")

sys.path.insert(0, str(Path("csrc").resolve()))  # for build_ffi.py to import c_headers

header = Path("csrc/wargame.h").read_text(encoding="utf-8")

# Free-threaded Python lacks the stable ABI, so its wheel serves one version.
is_free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")

setup(
    version=re.findall(r'#define WG_VERSION "(.*)"', header)[0],
    cffi_modules=["build_ffi.py:with_library"],
    options={} if is_free_threaded else {"bdist_wheel": {"py_limited_api": "cp39"}},
)
