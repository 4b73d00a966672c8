#!/bin/sh
# Makes a key, signs a message and verifies it, through the simulated hardware.
set -eu

# Signing needs the ring operations, which compact and paper lack.
config=${1:-standard}
case $config in compact | paper) config=standard ;; esac

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

echo "A tercel is a male falcon." > message.txt
show tercel keygen --out demo --config "$config"
show tercel sign demo.key message.txt --config "$config"
show tercel verify-signature demo.pub message.txt message.txt.sig --config "$config"
