"""The page's links to the zips and the kit guide, which are in the project's repository."""

import html
import re
import shutil
import subprocess

from tintavern import DEVICE, UserError, boardlist

#: Whatever comes before an @ is left out of the page, as it may be a password.
_REMOTE = re.compile(
    r"(?:(?:https|ssh)://(?:[^/]*@)?|\w+@)([\w.-]+)(?::\d+/|[:/])([\w.-]+/[\w.-]+?)(?:\.git)?/?"
)
_LABELS = {
    "macropad": "MacroPad",
    "pybadge": "PyBadge",
    "pygamer": "PyGamer",
    "picosystem": "PicoSystem",
    "pico": "Pico",
}


def address(remote: str) -> str:
    """The web address of a repository, from any of the ways that git names one."""
    found = _REMOTE.fullmatch(remote.strip())
    if not found:
        raise UserError("a repository's address looks like https://github.com/OWNER/NAME")
    return f"https://{found[1]}/{found[2]}"


def own_repository() -> str:
    """The address of this checkout's `origin` if that is on GitHub, and otherwise ""."""
    git = shutil.which("git")
    if not git or not (DEVICE / ".git").exists():
        return ""
    command = [git, "remote", "get-url", "origin"]
    remote = subprocess.run(command, cwd=DEVICE, capture_output=True, text=True, check=False).stdout
    found = _REMOTE.fullmatch(remote.strip())
    return address(remote) if found and found[1] == "github.com" else ""


def sentences(repository: str) -> str:
    """As HTML. With no repository to link to, they say where the same things are in a clone."""
    if not repository:
        return (
            "In the project's folder, <code>docs/kit.md</code> is the guide to building the tin, "
            "and <code>tintavern bundle</code> writes a zip for each board."
        )

    def link(path: str, label: str) -> str:
        return f'<a href="{html.escape(repository + path)}">{label}</a>'

    zips = [
        link(f"/releases/latest/download/tintavern-{board}.zip", _LABELS.get(board, board))
        for board in boardlist.NAMES
    ]
    return (
        f"Follow {link('/blob/HEAD/docs/kit.md', 'the kit guide')}, "
        f"read {link('', 'the source')}, or drag a zip's files onto your "
        f"{', '.join(zips[:-1])} or {zips[-1]}."
    )
