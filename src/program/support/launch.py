"""Runs a hand-in as `python3 FILE` would, but starts sooner and cuts its pauses short.

Python is started with -S, as looking through the installed packages can take longer than a game.
"""

import os
import site
import sys
import time

sleep = time.sleep
timeout = float(os.environ["PARLOR_TIMEOUT"])


def short_sleep(seconds: float) -> None:
    sleep(seconds / 10_000 if seconds < timeout else seconds)


class InstalledPackages:
    """Is asked last for a module, and only then puts the installed packages within reach."""

    @classmethod
    def find_spec(cls, name: str, path: None, target: None = None) -> object:
        sys.meta_path.remove(cls)  # type: ignore[arg-type]
        site.main()
        found = (finder.find_spec(name, path) for finder in sys.meta_path)
        return next(filter(None, found), None)


time.sleep = short_sleep  # type: ignore[assignment]
sys.meta_path.append(InstalledPackages)  # type: ignore[arg-type]
site.setquit()
site.sethelper()
site.setcopyright()

del sys.argv[0]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
launcher, program = sys.modules["__main__"], type(sys)("__main__")
program.__file__ = sys.argv[0]
sys.modules["__main__"] = program
with open(program.__file__, "rb") as file:
    source = file.read()
try:
    # Its own name is enough for a traceback, and is the same in every run.
    exec(compile(source, os.path.relpath(program.__file__), "exec"), vars(program))
except Exception as error:
    own_frames = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
    sys.exit(1)
