"""Download the manifest's sources with each registry's own client, check them, unpack them."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote


@dataclass(frozen=True)
class Source:
    credit: str
    licence: str
    via: str
    files: dict[str, str]
    package: str = ""
    suite: str = ""


SOURCES = {
    name: Source(**fields)
    for name, fields in tomllib.loads(
        Path(__file__).with_name("manifest.toml").read_text(encoding="utf-8")
    ).items()
}
# Of nltk_data's 1.5 GB, only these are used.
_WORDNETS = ("corpora/wordnet/", "wn-wikt-fra.tab")


def fetch(name: str, cache: Path) -> None:
    """Leave a source unpacked in `cache / name`."""
    source, folder = SOURCES[name], cache / name
    if folder.exists():
        return
    if not all((cache / file).exists() for file in source.files):
        download(source, cache)
    # Renamed once complete, so that an interrupted run is not taken for a finished one.
    partial = Path(tempfile.mkdtemp(dir=cache))
    for file, checksum in source.files.items():
        with (cache / file).open("rb") as data:
            if hashlib.file_digest(data, "sha256").hexdigest() != checksum:
                raise SystemExit(f"{cache / file} does not match the manifest's checksum")
        unpack(cache / file, partial)
    partial.rename(folder)


def run(*command: str | Path, folder: Path) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def download(source: Source, cache: Path) -> None:
    match source.via:
        case "pip":
            run(sys.executable, "-m", "pip", "download", "--no-deps", source.package, folder=cache)
        case "npm":
            run("npm", "pack", source.package, folder=cache)
        case "conda":
            root = cache / "conda"
            options = ("--yes", "--no-deps", "--download-only", "--channel", "conda-forge")
            run(
                "micromamba",
                "create",
                "-r",
                root,
                "-n",
                "x",
                *options,
                source.package,
                folder=cache,
            )
            for file in source.files:
                shutil.move(next(root.rglob(file)), cache)
        case "apt":
            download_debian(source, cache)


def download_debian(source: Source, cache: Path) -> None:
    """Take packages from one suite of the system's own mirror, leaving the system's lists alone."""
    listing = ("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
    mirror = run(*listing, folder=cache).split()[0]
    with tempfile.TemporaryDirectory() as state:
        sources, lists = Path(state, "sources.list"), Path(state, "lists")
        (lists / "partial").mkdir(parents=True)
        # The manifest's checksums vouch for the files; an older system lacks the suite's key.
        sources.write_text(f"deb [trusted=yes] {mirror} {source.suite} main\n")
        settings = (
            *(
                "-o",
                f"Dir::Etc::sourcelist={sources}",
                "-o",
                f"Dir::Etc::sourceparts={lists}/partial",
            ),
            *("-o", f"Dir::State::lists={lists}", "-o", f"Dir::Cache={state}"),
        )
        packages = ["=".join(unquote(file).split("_")[:2]) for file in source.files]
        run("apt-get", *settings, "update", folder=cache)
        run("apt-get", *settings, "download", *packages, folder=cache)


def unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".deb":
        run("dpkg-deb", "--extract", archive, ".", folder=folder)
    elif archive.suffix == ".conda":
        run("micromamba", "package", "extract", archive, "package", folder=folder)
    elif archive.suffix == ".whl":
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
    else:
        with tarfile.open(archive, "r|*") as tar:
            for member in tar:
                if archive.suffix == ".tgz" or any(part in member.name for part in _WORDNETS):
                    tar.extract(member, folder, filter="data")
