# `make` runs main.c on the simulated core. Also try `make CONFIG=signer512 PROGRAM=sign` and
# `make CONFIG=verifier PROGRAM=verify`. For your own system, link board_mapped.c in place of
# board_simulated.c and the simulator, and leave TERCEL_CALLBACK_BUS undefined.

CONFIG ?= standard
PROGRAM ?= main
CFLAGS ?= -std=c99 -O2 -Wall -Wextra -Werror

.PHONY: run
run:
	tercel export --config $(CONFIG) --force build
	simulator=$$(python3 -c 'import tercel; print(tercel.Simulator("$(CONFIG)").library._name)') && \
	$(CC) $(CFLAGS) -DTERCEL_CALLBACK_BUS -Ibuild/driver -Ibuild/example -o build/$(PROGRAM) \
	    $(PROGRAM).c board_simulated.c build/driver/*.c "$$simulator"
	build/$(PROGRAM)
