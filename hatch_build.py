"""Compile the two hot packages with mypyc while a wheel is built, where that is possible.

Invariant: if compiling fails for any reason, the wheel is pure Python and gives the same results.
GRAPHIFY_COMPILE=0 skips it, and GRAPHIFY_COMPILE=1 tries it on any platform and makes a failure an
error. An editable install is never compiled.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGES = "extract", "resolve"

SETUP = """
import sys

from mypyc.build import mypycify
from setuptools import setup

groups = {groups!r}
files = [file for members, _ in groups for file in members]
options = ["--ignore-missing-imports", "--follow-imports=silent"]
modules = mypycify([*options, *files], separate=groups, opt_level="1", debug_level="0")
for module in modules if sys.platform != "win32" else ():
    # GCC spends half of its time on this one warning, in files as long as these.
    module.extra_compile_args = [*module.extra_compile_args, "-Wno-misleading-indentation"]
setup(packages=[], ext_modules=modules)
"""


class Compile(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """The compiler, pinned since its output is what was tested, and the types that it reads."""
        wanted = ["mypy==2.5.0", "setuptools", "msgspec>=0.19,<1", "tree-sitter>=0.27,<0.28"]
        return wanted if _is_wanted() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = Path(tempfile.mkdtemp())
        if version == "editable" or not _is_wanted():
            return
        run = _compile(Path(self.root), self._scratch)
        if run.returncode and os.environ.get("GRAPHIFY_COMPILE") == "1":
            raise RuntimeError(f"mypyc failed:\n{run.stdout}")
        if run.returncode:
            self.app.display_warning(f"Installing as pure Python. mypyc said:\n{run.stdout}")
            return
        built = self._scratch / "built"
        for file in built.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")):
            build_data["force_include"][str(file)] = file.relative_to(built).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._scratch, ignore_errors=True)


def _is_wanted() -> bool:
    if setting := os.environ.get("GRAPHIFY_COMPILE"):
        return setting != "0"
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    # Compiled code has only been tested on Linux, and with these versions.
    is_tested = sys.platform == "linux" and sys.version_info < (3, 14)
    return is_tested and has_headers and shutil.which(compiler.split()[0]) is not None


def _can_be_compiled(module: Path) -> bool:
    """mypyc cannot make a msgspec Struct, and a package must keep its folder."""
    makes_struct = b"from msgspec import Struct" in module.read_bytes()
    return module.name != "__init__.py" and not makes_struct


def _compile(root: Path, scratch: Path) -> subprocess.CompletedProcess[str]:
    """On a copy, so that no stale library is left to hide a checkout's source."""
    left_out = shutil.ignore_patterns("__pycache__", "*.pyi")
    shutil.copytree(root / "graphify", scratch / "graphify", ignore=left_out)
    groups = []
    for package in PACKAGES:
        modules = sorted(filter(_can_be_compiled, (root / "graphify" / package).rglob("*.py")))
        files = [module.relative_to(root).as_posix() for module in modules]
        groups.append((files, f"graphify.{package}.compiled"))
    (scratch / "setup.py").write_text(SETUP.format(groups=groups), encoding="utf-8")
    return subprocess.run(
        [sys.executable, "setup.py", "build_ext", "--build-lib=built", "--parallel=2"],
        cwd=scratch,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
