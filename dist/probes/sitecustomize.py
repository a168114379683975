"""Python runs this as it starts, because PYTHONPATH names its folder.

It takes our variables and our folder out of the suite's sight, starts the hook, and hands over to the
`sitecustomize` that Python would have found without us. Any Python may run it, so it has no syntax newer than 2.7's,
which is why it has no annotations. It imports nothing that could hide a module of the project's.
"""

import marshal
import os
import sys

# The recorder writes the run's settings here.
SETTINGS = {}  # type: ignore[var-annotated]


def read_code(stem, open_file=open, open_descriptor=os.open, rename=os.rename, getpid=os.getpid, geteuid=os.geteuid):  # type: ignore[no-untyped-def]
    """Compiles one of our modules once for the whole run, also where Python is told to keep no bytecode.

    The code has no file name, so coverage tools pass over it. The defaults keep the suite's mocks out of it.
    """
    sources = SETTINGS["folder"] + "/modules"
    cache = "-".join(map(str, [sources, stem, sys.implementation.name, sys.hexversion, sys.flags.optimize]))
    try:
        with open_file(cache, "rb", 0) as file:
            return marshal.loads(file.read())
    except OSError:
        start, end = SETTINGS["modules"][stem]
        with open_file(sources, "rb", 0) as file:
            code = compile(file.read()[start:end], "<docker-test-profile/" + stem + ">", "exec")
    # Root could write there too, but the folder's owner could then not be sure to delete the file.
    if geteuid() != SETTINGS["owner"]:
        return code
    try:
        draft = cache + "." + str(getpid())
        with open_file(open_descriptor(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644), "wb") as file:
            marshal.dump(code, file)
        rename(draft, cache)
    except OSError:
        # The disk is full, or the run is over.
        pass
    return code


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
        try:  # noqa: SIM105
            exec(read_code("loader"), {"SETTINGS": SETTINGS, "read_code": read_code})  # type: ignore[no-untyped-call]
        except Exception:
            # The suite runs without the hook.
            pass

    # Python 2 empties a module that nothing refers to. If there is no other one, Python expects this ImportError.
    this_module = sys.modules.pop("sitecustomize")
    import sitecustomize  # noqa: F401
