"""The package's names are imported late, which must not show."""

import subprocess
import sys

import pytest

import tercel


def test_every_public_name_is_there():
    assert all(getattr(tercel, name) for name in tercel.__all__)
    assert set(tercel.__all__) <= set(dir(tercel))
    with pytest.raises(AttributeError, match="no attribute 'absent'"):
        _ = tercel.absent


def test_any_module_may_be_the_first():
    script = """if True:
        import importlib, pkgutil, sys, tercel

        for module in list(pkgutil.walk_packages(tercel.__path__, "tercel.")):
            if module.name.count(".") == 1 or ".signer." in module.name or ".model." in module.name:
                for name in [name for name in sys.modules if name.startswith("tercel")]:
                    del sys.modules[name]
                importlib.import_module(module.name)
    """
    subprocess.run([sys.executable, "-c", script], check=True)
