#!/bin/sh
# Makes a key, signs a message and verifies it, through the simulated hardware.
set -eu

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

echo "A tercel is a male falcon." > message.txt
show tercel keygen --out demo
show tercel sign demo.key message.txt
show tercel verify-signature demo.pub message.txt message.txt.sig
