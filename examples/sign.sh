#!/bin/sh
# Makes a key, signs a message and verifies it, through the simulated hardware.
set -eu

config=${1:-standard}
making=$config signing=$config verifying=$config
case $config in
signer512) lacks="make keys" making=standard ;;
verifier) lacks="make keys or sign" making=standard signing=standard ;;
compact | paper) lacks="run Falcon" making=standard signing=standard verifying=standard ;;
*) lacks= ;;
esac
[ -z "$lacks" ] || printf '\n%s cannot %s, so standard does that.\n' "$config" "$lacks"

folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

show() {
    printf '\n$ %s\n' "$*"
    "$@"
}

echo "A tercel is a male falcon." > message.txt
show tercel keygen --out demo --config "$making"
show tercel sign demo.key message.txt --config "$signing"
show tercel verify-signature demo.pub message.txt message.txt.sig --config "$verifying"
