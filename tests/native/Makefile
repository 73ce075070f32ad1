# The C core on its own. Needs gcc, clang with its sanitizers and libFuzzer, and a Python that can import pytoep.
#   make -j2 check              warnings, sanitizers, the portable build, a short run of each fuzz target,
#                               each game's rules alone, and the vector lanes replayed through the scalar core
#   make fuzz FUZZ_SECONDS=300  each fuzz target for that long; `make fuzz-views` runs one
#   make soak                   very many games, verified after every move
ROOT := ../..
BUILD := $(ROOT)/build/native
PYTHON ?= $(ROOT)/.venv/bin/python
GCC ?= gcc
CLANG ?= clang
FUZZ_SECONDS ?= 300

GAMES := toepen tock
TARGETS := views setups rules moves cards piles
CORE := $(wildcard $(ROOT)/csrc/*/*.c)
HEADERS := $(wildcard $(ROOT)/csrc/*.h $(ROOT)/csrc/*/*.h $(ROOT)/csrc/*/*.inc *.h)
WARN := -Wall -Wextra -Wpedantic -Werror
STRICT := -std=c11 $(WARN) -I$(ROOT)/csrc $(CFLAGS)
SANITIZE := -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

# How each build is compiled. gcc's normal one has the clone for newer processors.
normal := $(GCC) $(STRICT) -O2 -DPT_CHECKED
portable := $(GCC) $(STRICT) -O1 -DPT_CHECKED -DPT_PORTABLE $(SANITIZE)
# Without forced inlining, the sanitized core compiles several times as fast.
sanitized := $(CLANG) $(STRICT) -O1 -DPT_CHECKED -Dalways_inline=unused $(SANITIZE) -fsanitize-coverage=inline-8bit-counters,pc-table

GAMES_TO_CHECK_toepen := 600
GAMES_TO_CHECK_tock := 100
JOBS_IN_LANES_toepen := 500
JOBS_IN_LANES_tock := 30
GAMES_TO_SOAK_toepen := 1000000
GAMES_TO_SOAK_tock := 100000

.PHONY: check fuzz soak warnings
.SECONDARY:
.DELETE_ON_ERROR:

check: $(GAMES:%=check-%) $(GAMES:%=solve-%) $(TARGETS:%=try-%) $(GAMES:%=compare-%) $(GAMES:%=alone-%) warnings
check: $(GAMES:%=lanes-%)
fuzz: $(TARGETS:%=fuzz-%)
soak: $(GAMES:%=soak-%)

# The builds above cover gcc, and clang's normal build.
warnings:
	@$(CLANG) $(STRICT) -DPT_PORTABLE -fsyntax-only $(CORE)

$(GAMES:%=check-%): check-%: $(BUILD)/sanitized/games-%
	$< check $(GAMES_TO_CHECK_$*)

$(GAMES:%=solve-%): solve-%: $(BUILD)/sanitized/solve-%
	$< $(GAMES_TO_CHECK_$*)

$(GAMES:%=compare-%): compare-%: $(BUILD)/normal/games-% $(BUILD)/portable/games-%
	for games in $^; do $$games count $(GAMES_TO_CHECK_$*) > $$games.txt || exit 1; done
	cmp $(^:%=%.txt)

# Once with the baseline's vectors and once with this processor's widest, which must give the same games.
$(GAMES:%=lanes-%): lanes-%: $(BUILD)/sanitized/lanes-% $(BUILD)/sanitized/wide-lanes-%
	for lanes in $^; do $$lanes $(JOBS_IN_LANES_$*) > $$lanes.txt || exit 1; done
	cmp $(^:%=%.txt) && cat $<.txt

$(GAMES:%=alone-%): alone-%: $(BUILD)/alone-%/play
	$<

# Built from a copy without ai/, training/ and the other game, so that not even an #include can reach them.
$(BUILD)/alone-%/play: rules_alone.c $(CORE) $(HEADERS)
	@rm -rf $(@D) && mkdir -p $(@D)
	@cp -R $(addprefix $(ROOT)/csrc/,pytoep.h api common generic lanes $*) $(@D)
	@$(GCC) -std=c11 $(WARN) -DPT_PORTABLE -DPLAYED=$* -I$(@D) $< $(@D)/*/*.c -o $@

$(GAMES:%=soak-%): soak-%: $(BUILD)/normal/games-%
	$< soak $(GAMES_TO_SOAK_$*)

# An input that breaks a promise is kept in the build folder, and the target takes it as its argument.
FUZZ = $< -max_len=64 -len_control=0 -timeout=20 -artifact_prefix=$<- -print_funcs=0

$(TARGETS:%=try-%): try-%: $(BUILD)/fuzz-%
	$(FUZZ) -seed=1 -runs=4000 > $<.log 2>&1 || { cat $<.log; exit 1; }

$(TARGETS:%=fuzz-%): fuzz-%: $(BUILD)/fuzz-%
	mkdir -p $<.corpus
	$(FUZZ) -max_total_time=$(FUZZ_SECONDS) $<.corpus

$(BUILD)/houses.c: house_rules.py ../games.py $(wildcard $(ROOT)/pytoep/*/rules.py) $(wildcard $(ROOT)/csrc/api/*)
	@mkdir -p $(@D)
	PYTHONPATH=$(ROOT) $(PYTHON) $< > $@

$(BUILD)/houses.o: $(BUILD)/houses.c
	$(GCC) -c $< -o $@

objects = $(CORE:$(ROOT)/csrc/%.c=$(BUILD)/$1/%.o) $(BUILD)/houses.o
played = -DPLAYED=$* -DIS_$* -DWEIGHTS='"$(abspath $(ROOT))/pytoep/data"'

define RULES_OF_A_BUILD
$(BUILD)/$1/%.o: $(ROOT)/csrc/%.c $(filter $(ROOT)/%,$(HEADERS))
	@mkdir -p $$(@D)
	@$($1) -c $$< -o $$@

$(BUILD)/$1/games-%: games.c table.h positions.h $(call objects,$1)
	@$($1) $$(played) $$(filter-out %.h,$$^) -o $$@

$(BUILD)/$1/solve-%: solve.c table.h $(call objects,$1)
	@$($1) $$(played) $$(filter-out %.h,$$^) -o $$@
endef
$(foreach build,normal portable sanitized,$(eval $(call RULES_OF_A_BUILD,$(build))))

with_lanes = $(played) $(filter-out %.h %/$*_lanes.o,$^) -o $@
$(BUILD)/sanitized/lanes-%: lanes.c lanes_%.h $(call objects,sanitized)
	@$(sanitized) $(with_lanes)

$(BUILD)/sanitized/wide-lanes-%: lanes.c lanes_%.h $(call objects,sanitized)
	@$(sanitized) $(if $(filter x86_64,$(shell uname -m)),-march=native) $(with_lanes)

$(BUILD)/sanitized/fuzz-%.o: fuzz.c $(HEADERS)
	@mkdir -p $(@D)
	@$(sanitized) $(played) -c $< -o $@

$(TARGETS:%=$(BUILD)/fuzz-%): $(BUILD)/fuzz-%: fuzz_main.c $(GAMES:%=$(BUILD)/sanitized/fuzz-%.o) $(call objects,sanitized)
	@$(sanitized) -fsanitize=fuzzer -DTARGET=TARGET_$* $^ -o $@
