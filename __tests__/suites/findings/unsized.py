import hashlib
import json
import tarfile
from pathlib import Path

from boxes import IMAGE, LABEL, PLAIN, box, docker


def load_under_another_platform(container, folder):
    """The programs stay native, so no emulator is needed. Older engines ignore `docker import --platform`."""
    folder.mkdir()
    docker("export", "--output", folder / "layer.tar", container)
    layer = "sha256:" + hashlib.sha256((folder / "layer.tar").read_bytes()).hexdigest()
    config = {"architecture": "s390x", "os": "linux", "config": {"Labels": {LABEL: ""}}}
    manifest = {"Config": "config.json", "RepoTags": ["dtp-foreign:1"], "Layers": ["layer.tar"]}
    (folder / "config.json").write_text(json.dumps({**config, "rootfs": {"type": "layers", "diff_ids": [layer]}}))
    (folder / "manifest.json").write_text(json.dumps([manifest]))
    with tarfile.open("foreign.tar", "w") as archive:
        archive.add(folder, arcname=".")
    docker("load", "--input", "foreign.tar")


def test_runs_a_foreign_image():
    with box() as name:
        load_under_another_platform(name, Path("foreign"))
    docker("run", "--rm", *PLAIN, "dtp-foreign:1", "/bin/true")


def test_leaks():
    docker("run", "-d", "--name", "box-leaked", *PLAIN, IMAGE, "sleep", "900")
