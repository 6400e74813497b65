# Wend. `make deps play` is all that a newcomer needs.

VERSION := 1.0.0

CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
BUILD ?= build
PREFIX ?= /usr/local
LOCALEDIR ?= $(PREFIX)/share/locale

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef
WEND_CPPFLAGS = -Iinclude -Itests -D_XOPEN_SOURCE=700 -DVERSION='"$(VERSION)"' \
	-DLOCALEDIR='"$(LOCALEDIR)"' $(CPPFLAGS)
WEND_CFLAGS = -std=c11 $(WARNINGS) $(CFLAGS)

# Asked when a recipe runs, so that `make deps` can install the libraries first.
CURSES_CFLAGS = $(filter-out -D_XOPEN_SOURCE%,$(shell $(PKG_CONFIG) --cflags ncursesw))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw)
CHECK_LIBS = $(shell $(PKG_CONFIG) --libs check)
VTERM_LIBS = $(shell $(PKG_CONFIG) --silence-errors --libs vterm)

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))

ENGINE := $(call objects,src/base/*.c src/engine/*.c src/link/*.c src/snake/*.c)
SCREENS := $(call objects,src/store/*.c src/ui/*.c) $(BUILD)/built_ins.o
PROGRAM := $(call objects,src/main.c src/cli/*.c src/term/*.c)
DATA := $(sort $(wildcard data/*/*.txt))
CATALOGUES := $(patsubst data/po/%.po,$(BUILD)/locale/%/LC_MESSAGES/wend.mo,$(wildcard data/po/*.po))

SUPPORT := $(call objects,tests/support/*.c)
PTY := $(call objects,tests/pty/*.c)
TESTS := $(call programs,tests/unit/*_test.c tests/cli/*_test.c)
PTY_TESTS := $(call programs,tests/terminal/*_test.c)
SSH_TESTS := $(call programs,tests/ssh/*_test.c)
BENCHES := $(call programs,tests/bench/*_bench.c)
FUZZERS := $(call programs,tests/fuzz/*_fuzz.c)
C_FILES := $(wildcard src/*.c src/*/*.c include/wend/*/*.h tests/*/*.[ch])

.PHONY: all play check check-pty check-ssh bench fuzz run-fuzzers format tidy clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/wend $(CATALOGUES)

play: all
	@$(BUILD)/wend

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(WEND_CPPFLAGS) $(WEND_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/src/term/%.o: WEND_CPPFLAGS += $(CURSES_CFLAGS)

# The folders are prerequisites so that a deleted file is noticed.
$(BUILD)/built_ins.c: data/embed.sh $(DATA) $(sort $(dir $(DATA)))
	@mkdir -p $(@D)
	sh data/embed.sh $(DATA) > $@

$(BUILD)/built_ins.o: $(BUILD)/built_ins.c
	$(CC) $(WEND_CPPFLAGS) $(WEND_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/libwend.a: $(ENGINE)
$(BUILD)/libscreens.a: $(SCREENS)
$(BUILD)/%.a:
	$(RM) $@
	$(AR) rcs $@ $^

LIBRARIES := $(BUILD)/libscreens.a $(BUILD)/libwend.a

$(BUILD)/wend: $(PROGRAM) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/locale/%/LC_MESSAGES/wend.mo: data/po/%.po
	@mkdir -p $(@D)
	@if command -v msgfmt >/dev/null; then msgfmt --check -o $@ $<; \
	else echo "msgfmt is missing, so Wend is built without its $* translation"; fi

# Tests and benchmarks run from the top folder, and find the program through $WEND.

export WEND = $(abspath $(BUILD)/wend)
run_each = set -e; for program in $(1); do $$program; done

$(TESTS): %: %.o $(SUPPORT) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CHECK_LIBS) -lm

$(PTY_TESTS) $(SSH_TESTS) $(BENCHES): %: %.o $(SUPPORT) $(PTY) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CHECK_LIBS) $(VTERM_LIBS) -lutil -lm

check: all $(TESTS)
	@$(call run_each,$(TESTS))
	@if [ -n "$(VTERM_LIBS)" ]; then $(MAKE) --no-print-directory check-pty; \
	else echo "The pty tests were skipped: libvterm is not installed."; [ -z "$$CI" ]; fi

check-pty: all $(PTY_TESTS)
	@$(call run_each,$(PTY_TESTS))

check-ssh: all $(SSH_TESTS)
	@$(call run_each,$(SSH_TESTS))

bench: all $(BENCHES)
	@$(call run_each,$(BENCHES))

FUZZ_SECONDS ?= 120

fuzz: all
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang run-fuzzers \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'

$(FUZZERS): %: %.o $(LIBRARIES)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^

run-fuzzers: $(FUZZERS)
	sh tests/fuzz/run.sh $(FUZZ_SECONDS) $^

format:
	clang-format -i $(C_FILES)

tidy:
	clang-tidy --quiet $(filter %.c,$(C_FILES)) -- $(WEND_CPPFLAGS) $(CURSES_CFLAGS) -std=c11

clean:
	$(RM) -r $(BUILD)

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
