"""Python runs this as it starts, because PYTHONPATH names its folder.

It takes our variables and our folder out of the suite's sight, starts the hook, and hands over to the
`sitecustomize` that Python would have found without us. Any Python may run it, so it has no syntax newer than 2.7's,
which is why it has no annotations. It imports nothing that could hide a module of the project's.
"""

import os
import sys

# The recorder writes the run's settings here.
SETTINGS = {}  # type: ignore[var-annotated]

if SETTINGS:
    folder = SETTINGS["folder"]
    os.environ.pop(SETTINGS["shim_trail"], None)
    # This follows `removeOurPart` in variables.ts.
    for variable in SETTINGS["variables"]:
        value = os.environ.get(variable["name"])
        if value in variable["unset_if"]:
            del os.environ[variable["name"]]
        elif value:
            for ours, original in variable["undo"]:
                value = value.replace(ours, original)
            os.environ[variable["name"]] = value

    # Without us, `src:$PYTHONPATH` has an empty entry in the place of ours, which means the current folder.
    entries = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    instead = [os.getcwd()] if len(entries) > 1 and "" in entries and os.getcwd() not in sys.path else []
    sys.path[:] = [entry for old in sys.path for entry in (instead if os.path.normpath(old) == folder else [old])]
    sys.path_importer_cache.pop(folder, None)

    if sys.version_info >= (3, 8):  # noqa: UP036
        try:
            with open(folder + "/docker_test_profile/loader.py", "rb") as source:
                exec(compile(source.read(), "<docker-test-profile/loader>", "exec"), {"SETTINGS": SETTINGS})
        except Exception:
            # The suite runs without the hook.
            pass

    # Python 2 empties a module that nothing refers to. If there is no other one, Python expects this ImportError.
    this_module = sys.modules.pop("sitecustomize")
    import sitecustomize  # noqa: F401
