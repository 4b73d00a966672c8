"""The command behind `make pdk`: download each pinned file that is absent or damaged."""

import argparse
import sys

import httpx2

from asic import pins
from tercel import tools
from tercel.files.output import write_file

GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT_SECONDS = 30


def _fetch(client: httpx2.Client, pin: pins.Pin) -> list[str]:
    """Store the file, or say in a line why the server's answer will not do."""
    print(f"Downloading {pin.name}", flush=True)
    request = client.build_request("GET", pin.address)
    answer = client.send(request)
    # A mirror's address may hold a password, and one that it redirects to a token.
    source = request.url.copy_with(userinfo=b"", query=None)
    if not answer.is_success:
        return [f"{source}: HTTP {answer.status_code} {answer.reason_phrase}"]
    data = pin.as_stored(answer.content)
    if not pin.matches(data):
        return [f"{source}: {pin.name} would not have the SHA-256 {pin.sha256}"]
    write_file(pins.FOLDER / pin.name, data)
    return []


def _download(server: str) -> None:
    pinned = pins.load().values()
    problems = []
    try:
        with httpx2.Client(
            base_url=server, timeout=_TIMEOUT_SECONDS, follow_redirects=True
        ) as client:
            for pin in pinned:
                if not pin.is_downloaded():
                    problems += _fetch(client, pin)
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol):
        problems.append("PDK_MIRROR must be an address that starts with http:// or https://")
    except httpx2.HTTPError as error:
        # The other files would fail alike, each after its own wait.
        problems.append(f"the transfer from {error.request.url.host} failed: {error}")
    if problems:
        heading = "some files were not downloaded; another `make pdk` asks only for those missing:"
        raise tools.FlowError("\n  ".join([heading, *problems]))
    print(f"All {len(pinned)} pinned files are in {pins.FOLDER}.")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m asic.download", description=__doc__)
    parser.add_argument("--mirror", default="", help=f"a server with the paths of {GITHUB}")
    server = parser.parse_args(argv).mirror or GITHUB
    return tools.exit_status(lambda: _download(server))


if __name__ == "__main__":
    sys.exit(main())
