#!/bin/sh
# Usage: install-packages.sh PACKAGE[:COMMAND]...
# Installs each Debian package that is missing. One whose COMMAND is on PATH counts as present, so
# that a tool which came from elsewhere is left alone.
set -eu

missing=
for wanted in "$@"; do
    package=${wanted%%:*}
    case $wanted in
        *:*) command -v "${wanted#*:}" >/dev/null && continue ;;
    esac
    dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
if ! command -v apt-get >/dev/null || ! command -v "${sudo:-true}" >/dev/null; then
    echo "Please install these Debian packages, or their equivalents:$missing" >&2
    exit 1
fi
echo "Installing:$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086  # a list of words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >/dev/null
