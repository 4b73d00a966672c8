"""Write one file of a package to standard output: `python pip_fetch.py PROJECT FILENAME`.

`pip download` would run a source distribution's build script. This borrows pip's finder and session
instead, so the user's index, certificates and proxy apply and nothing of the package runs. pip has
no public interface and is not safe to import, hence a process of its own.
"""

import sys
from importlib import import_module


def fetch(project: str, filename: str) -> bytes:
    command = import_module("pip._internal.commands").create_command("download")
    options, _ = command.parse_args(["--no-binary", ":all:"])
    with command.main_context():
        session = command.get_default_session(options)
        finder = command._build_package_finder(options, session, ignore_requires_python=True)
        for candidate in finder.find_all_candidates(project):
            if candidate.link.filename == filename:
                response = session.get(candidate.link.url_without_fragment)
                response.raise_for_status()
                return bytes(response.content)
    sys.exit(f"pip's index is out of reach or does not offer {filename}")


if __name__ == "__main__":
    sys.stdout.buffer.write(fetch(*sys.argv[1:]))
