.PHONY: vectors vectors-check vectors-build

VECTORS_BUILD     := build/vectors
VECTORS_REFERENCE := codec common fft fpr keygen rng shake sign
VECTORS_CFLAGS    := -std=gnu99 -O2 -fno-strict-aliasing -DFALCON_FPEMU=1
VECTORS_WRAPS      = $(shell sed -nE 's/^WRAP[A-Z_]*.([A-Za-z_]+),.*/-Wl,--wrap=falcon_inner_\1/p' vectors/capture.c)

vectors: vectors-build ## Make vectors/reference.jsonl.gz from the Falcon reference code
	gzip -9nc $(VECTORS_BUILD)/reference.jsonl > $(VECTORS_BUILD)/reference.jsonl.gz
	mv $(VECTORS_BUILD)/reference.jsonl.gz vectors/

vectors-check: vectors-build ## Check that the reference code still gives the committed vectors
	gzip -dc vectors/reference.jsonl.gz | cmp - $(VECTORS_BUILD)/reference.jsonl

# Always from scratch, since FALCON_SRC may name another copy of the reference each time.
vectors-build: setup
	mkdir -p $(VECTORS_BUILD)
	reference=$$($(PYTHON) -m tercel.falcon.source) && \
	for name in $(VECTORS_REFERENCE); do \
	    $(CC) $(VECTORS_CFLAGS) -c "$$reference/$$name.c" -o $(VECTORS_BUILD)/$$name.o || exit; \
	done && \
	$(CC) $(VECTORS_CFLAGS) -Wall -Wextra -Werror -isystem "$$reference" $(VECTORS_WRAPS) \
	    vectors/*.c $(VECTORS_REFERENCE:%=$(VECTORS_BUILD)/%.o) -o $(VECTORS_BUILD)/generate
	$(VECTORS_BUILD)/generate > $(VECTORS_BUILD)/unsorted.jsonl
	LC_ALL=C sort -s -t, -k1,1 -k2,2V $(VECTORS_BUILD)/unsorted.jsonl > $(VECTORS_BUILD)/reference.jsonl
