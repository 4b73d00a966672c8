"""The Bluespec sources, with the scripts that generate some of them and compile all."""
