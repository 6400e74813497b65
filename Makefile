# Wend. `make deps play` is all that a newcomer needs.

VERSION := 2.0.0

CFLAGS ?= -O3 -g
LDLIBS += -pthread
PKG_CONFIG ?= pkg-config
BUILD ?= build
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
ZSHDIR ?= $(DATADIR)/zsh/site-functions

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef
WEND_CPPFLAGS = -Iinclude -Isrc -Itests -D_XOPEN_SOURCE=700 -DVERSION='"$(VERSION)"' $(CPPFLAGS)
WEND_CFLAGS = -std=c11 -pthread $(WARNINGS) $(CFLAGS)

# 6.1 brought find_pair() and its kin.
NCURSES := ncursesw >= 6.1

# macOS ships 6.0, so Homebrew's must come first in the search.
ifeq ($(shell uname),Darwin)
PKG_CONFIG_PATH := $(shell brew --prefix)/opt/ncurses/lib/pkgconfig:$(PKG_CONFIG_PATH)
WEND_CPPFLAGS += -D_DARWIN_C_SOURCE
endif
WITH_PKG_PATH = PKG_CONFIG_PATH='$(PKG_CONFIG_PATH)'

# Asked when a recipe runs, so that `make deps` can install the libraries first.
has = $(shell $(WITH_PKG_PATH) $(PKG_CONFIG) --exists '$(1)' 2>/dev/null && echo yes)
ask = $(if $(call has,$(2)),$(shell $(WITH_PKG_PATH) $(PKG_CONFIG) $(1) '$(2)'),$(error \
	Wend needs pkg-config and the library $(2); `make deps` installs them))
CURSES_CFLAGS = $(filter-out -D_XOPEN_SOURCE%,$(call ask,--cflags,$(NCURSES)))
CURSES_LIBS = $(call ask,--libs,$(NCURSES))
CHECK_CFLAGS = $(call ask,--cflags,check)
CHECK_LIBS = $(call ask,--libs,check)
VTERM_LIBS = $(call ask,--libs,vterm)

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))

sources = $(foreach folder,$(1),src/$(folder)/*.c src/$(folder)/*/*.c)

ENGINE := $(call objects,$(call sources,base engine link snake))
GENERATED := $(BUILD)/built_ins.o $(BUILD)/translations.o
SCREENS := $(call objects,src/games.c $(call sources,store driver draw app views screens)) $(GENERATED)
PROGRAM := $(call objects,src/main.c $(call sources,cli term))
DATA := $(sort $(wildcard data/*/*.txt))
TRANSLATIONS := $(sort $(wildcard data/po/*.po))
MANUALS := $(wildcard man/*.[568])

SUPPORT := $(call objects,tests/support/*.c)
PTY := $(call objects,tests/pty/*.c)
SSH := $(call objects,$(filter-out %_test.c,$(wildcard tests/ssh/*.c)))
TESTS := $(call programs,tests/unit/*_test.c tests/cli/*_test.c)
PTY_TESTS := $(call programs,tests/terminal/*_test.c)
SSH_TESTS := $(call programs,tests/ssh/*_test.c)
BENCHES := $(call programs,tests/bench/*_bench.c)
FUZZERS := $(call programs,tests/fuzz/*_fuzz.c)
C_FILES := $(wildcard src/*.c src/*/*.[ch] src/*/*/*.[ch] include/wend/*.h include/wend/*/*.h \
	include/wend/*/*/*.h tests/*/*.[ch])
OBJECTS := $(call objects,$(filter %.c,$(C_FILES)))

.PHONY: all play deps clean check check-pty check-ssh bench fit sanitize fuzz run-fuzzers format \
	check-format tidy warnings objects analyze check-man check-scripts check-po install \
	uninstall dist distcheck deb FORCE
.DELETE_ON_ERROR:

all: $(BUILD)/wend

play: all
	@$(BUILD)/wend

deps:
	@CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' $(WITH_PKG_PATH) NCURSES='$(NCURSES)' sh data/scripts/deps.sh

# When deps is among the goals, the rest waits for it, under -j too.
$(OBJECTS) $(GENERATED): | $(filter deps,$(MAKECMDGOALS))

clean:
	$(RM) -r $(BUILD)

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(WEND_CPPFLAGS) $(WEND_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/src/term/%.o: WEND_CPPFLAGS += $(CURSES_CFLAGS)
$(BUILD)/tests/%.o: WEND_CPPFLAGS += $(CHECK_CFLAGS)

# Rewritten only when what is compiled in has changed.
$(BUILD)/compiled_in: FORCE
	@mkdir -p $(@D)
	@echo '$(VERSION)' | cmp -s - $@ || echo '$(VERSION)' > $@

$(call objects,$(shell grep -lw VERSION $(C_FILES))): $(BUILD)/compiled_in

# The folders are prerequisites so that a deleted file is noticed.
$(BUILD)/built_ins.c: data/scripts/embed.sh $(DATA) $(sort $(dir $(DATA)))
	@mkdir -p $(@D)
	@sh data/scripts/embed.sh $(DATA) > $@

$(BUILD)/translations.c: data/scripts/embed-po.awk $(TRANSLATIONS) data/po/
	@mkdir -p $(@D)
	@LC_ALL=C awk -f $< $(TRANSLATIONS) > $@

$(BUILD)/translations.o: WARNINGS += -Wno-overlength-strings
$(GENERATED): %.o: %.c
	$(CC) $(WEND_CPPFLAGS) $(WEND_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/libwend.a: $(ENGINE)
$(BUILD)/libscreens.a: $(SCREENS)
$(BUILD)/%.a:
	$(RM) $@
	$(AR) rcs $@ $^

LIBRARIES := $(BUILD)/libscreens.a $(BUILD)/libwend.a

$(BUILD)/wend: $(PROGRAM) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

# Tests and benchmarks run from the top folder, and find the program through $WEND.

export WEND = $(abspath $(BUILD)/wend)
run_each = status=0; for program in $(1); do $$program || status=1; done; exit $$status

$(TESTS): %: %.o $(SUPPORT) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CHECK_LIBS) -lm $(LDLIBS)

$(SSH_TESTS) $(BUILD)/tests/bench/ssh_bench $(BUILD)/tests/bench/room_bench: $(SSH)
$(BUILD)/tests/terminal/display_test: $(call objects,src/term/display.c src/term/colours.c)
$(BUILD)/tests/terminal/display_test: LDLIBS += $(CURSES_LIBS)
$(PTY_TESTS) $(SSH_TESTS) $(BENCHES): %: %.o $(SUPPORT) $(PTY) $(LIBRARIES)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(LIBRARIES) $(CHECK_LIBS) $(VTERM_LIBS) \
		-lutil -lm $(LDLIBS)

check: all $(TESTS)
	@$(call run_each,$(TESTS))
	@if [ -n "$(call has,vterm)" ]; then $(MAKE) --no-print-directory check-pty; \
	else echo "The pty tests were skipped: libvterm is not installed."; [ -z "$$CI" ]; fi

check-pty: all $(PTY_TESTS)
	@$(call run_each,$(PTY_TESTS))

check-ssh: all $(SSH_TESTS)
	@$(call run_each,$(SSH_TESTS))

bench: all $(BENCHES)
	@$(call run_each,$(BENCHES))

$(BUILD)/tests/fit/fit_judge: $(call objects,tests/fit/*.c) $(BUILD)/libwend.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

# Makes the weights of Snake's champion again, which takes some minutes.
fit: $(BUILD)/tests/fit/fit_judge
	$< > $(BUILD)/judge_weights.c
	cp $(BUILD)/judge_weights.c src/snake/rival/

SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_SECONDS ?= 120

sanitize:
	$(MAKE) BUILD=$(BUILD)/asan CFLAGS='$(SANITIZERS)' check

fuzz: all
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' run-fuzzers

$(FUZZERS): %: %.o $(LIBRARIES)
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^

run-fuzzers: $(FUZZERS)
	sh tests/fuzz/run.sh $(FUZZ_SECONDS) $^

# Checks that read the code.

format:
	clang-format -i $(C_FILES)

check-format:
	@clang-format --dry-run --Werror $(C_FILES)

tidy: $(OBJECTS:.o=.tidy)

# The object stands for the headers that the file includes.
$(BUILD)/%.tidy: %.c $(BUILD)/%.o .clang-tidy
	clang-tidy --quiet $< -- $(WEND_CPPFLAGS) $(CURSES_CFLAGS) -std=c11 -fno-caret-diagnostics
	@touch $@

objects: $(OBJECTS)

warnings:
	$(MAKE) BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O3 -Werror' objects
	$(MAKE) BUILD=$(BUILD)/clang CC=clang CFLAGS='-O1 -Werror' objects

analyze:
	$(MAKE) BUILD=$(BUILD)/analyze CC=gcc CFLAGS='-O1 -fanalyzer -Werror' all

# mandoc looks for the pages that a page refers to, and OpenSSH's may not be installed.
check-man:
	cd man && mandoc -Tlint wend.5 wend.6 wend-script.6 && mandoc -Tlint -Wwarning wend-host.8

check-scripts:
	shellcheck .ci/run $(wildcard data/*/*.sh data/*/*.bash tests/*/*.sh)

# Above all, a translation must take the same printf() arguments as its original.
check-po:
	for file in $(TRANSLATIONS); do msgfmt --check -o /dev/null $$file || exit; done

# Installing and packaging.

# Each entry is SOURCE:DESTINATION.
INSTALLED_TEXTS = data/ssh/wend.conf:$(DATADIR)/wend/wend.conf \
	data/completions/candidates.sh:$(DATADIR)/wend/candidates.sh \
	data/completions/wend.bash:$(DATADIR)/bash-completion/completions/wend \
	data/completions/wend.zsh:$(ZSHDIR)/_wend \
	data/completions/wend.fish:$(DATADIR)/fish/vendor_completions.d/wend.fish \
	$(foreach page,$(MANUALS),$(page):$(MANDIR)/man$(subst .,,$(suffix $(page)))/$(notdir $(page)))

# The texts name the default folders, which are replaced by the real ones on the way.
install: all
	@set -e; umask 022; \
	put() { echo "install $(DESTDIR)$$3"; mkdir -p "$(DESTDIR)$${3%/*}"; \
		install -m $$1 "$$2" "$(DESTDIR)$$3"; }; \
	put 755 $(BUILD)/wend $(BINDIR)/wend; \
	for entry in $(INSTALLED_TEXTS); do \
		sed 's|/usr/local/bin/|$(BINDIR)/|g; s|/usr/local/share/|$(DATADIR)/|g' $${entry%%:*} \
			> $(BUILD)/installing; \
		put 644 $(BUILD)/installing $${entry#*:}; \
		$(RM) $(BUILD)/installing; \
	done

uninstall:
	$(RM) $(foreach file,$(BINDIR)/wend \
		$(foreach entry,$(INSTALLED_TEXTS),$(lastword $(subst :, ,$(entry)))),"$(DESTDIR)$(file)")
	[ ! -d "$(DESTDIR)$(DATADIR)/wend" ] || rmdir "$(DESTDIR)$(DATADIR)/wend"

RELEASE := wend-$(VERSION)

dist:
	$(RM) -r $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	cp -R Makefile $(wildcard *.md) .ci .clang-* .gitignore data include man src tests $(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz --owner=0 --group=0 -C $(BUILD) $(RELEASE)
	$(RM) -r $(BUILD)/$(RELEASE)

distcheck: dist
	MAKE='$(MAKE)' sh data/scripts/distcheck.sh $(BUILD)/$(RELEASE).tar.gz

deb:
	$(RM) -r $(BUILD)/deb/debian
	$(MAKE) BUILD=$(BUILD)/deb DESTDIR=$(BUILD)/deb/debian/wend PREFIX=/usr \
		ZSHDIR=/usr/share/zsh/vendor-completions \
		CFLAGS="$$(dpkg-buildflags --get CFLAGS) -O3" CPPFLAGS="$$(dpkg-buildflags --get CPPFLAGS)" \
		LDFLAGS="$$(dpkg-buildflags --get LDFLAGS) -Wl,-z,now" install
	sh data/scripts/package-deb.sh $(BUILD)/deb $(VERSION) $(BUILD)

-include $(OBJECTS:.o=.d) $(GENERATED:.o=.d)
