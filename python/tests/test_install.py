"""Installed in either way that the manual gives, the package runs the manual's examples outside the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from support import ROOT, SAMPLES


def git(folder, *words):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.check_output(["git", *identity, *words], cwd=folder, encoding="utf-8")


def wheel(_folder):
    """The one that `npm test` has built."""
    [built] = (ROOT / "build/wheels").glob("*.whl")
    return str(built), {}


def git_url(folder):
    """A repository of the checkout as it stands. Cargo finds its build of these sources current, and compiles nothing."""
    repository, hooks = folder / "repository", folder / "hooks"
    for name in git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    for words in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        git(repository, *words)
    # Cargo goes by the files' times, and a clone's are new.
    hooks.mkdir()
    (hooks / "post-checkout").write_text("#!/bin/sh\ngit ls-files -z | xargs -0 touch -t 200001010000\n")
    (hooks / "post-checkout").chmod(0o755)
    return f"git+{repository.as_uri()}#subdirectory=python", {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": "core.hooksPath",
        "GIT_CONFIG_VALUE_0": str(hooks),
        "CARGO_TARGET_DIR": os.environ.get("CARGO_TARGET_DIR", str(ROOT / "target")),
        "MATURIN_PEP517_ARGS": "--profile dev",
    }


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_manuals_examples_run(source, tmp_path):
    requirement, settings = source(tmp_path)
    site, work = tmp_path / "site", shutil.copytree(SAMPLES, tmp_path / "work")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-cache-dir", "--target", site, requirement]
    subprocess.run(install, cwd=work, env=os.environ | settings, check=True)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)
    program = "\n".join([*examples, "print(lab.__file__)"])
    assert all(f"import {library}" in program for library in ("pandas", "polars", "numpy"))
    environment = os.environ | {"PYTHONPATH": str(site), "MPLBACKEND": "Agg", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=work, env=environment, encoding="utf-8")
    assert printed.splitlines()[-1].startswith(str(site)) and (work / "iris.shapley").exists()
