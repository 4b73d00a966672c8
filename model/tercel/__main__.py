"""`python -m tercel` is the `tercel` command."""

from tercel.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
