# Wend. `make deps play` is all that a newcomer needs.

CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
BUILD ?= build

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wvla -Wundef
WEND_CPPFLAGS = -Iinclude -Itests -D_XOPEN_SOURCE=700 $(CPPFLAGS)
WEND_CFLAGS = -std=c11 $(WARNINGS) $(CFLAGS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $(1)))

ENGINE := $(call objects,src/base/*.c src/engine/*.c src/link/*.c src/snake/*.c)
SUPPORT := $(call objects,tests/support/*.c)
TESTS := $(call programs,tests/unit/*_test.c)
BENCHES := $(call programs,tests/bench/*_bench.c)
C_FILES := $(wildcard src/*.c src/*/*.c include/wend/*/*.h tests/*/*.[ch])

.PHONY: all check bench format tidy clean
.SECONDARY:

all: $(BUILD)/libwend.a

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(WEND_CPPFLAGS) $(WEND_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/libwend.a: $(ENGINE)
	$(RM) $@
	$(AR) rcs $@ $^

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(SUPPORT) $(BUILD)/libwend.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(shell $(PKG_CONFIG) --libs check)

$(BUILD)/tests/%_bench: $(BUILD)/tests/%_bench.o $(BUILD)/libwend.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

check: $(TESTS)
	@set -e; for test in $^; do $$test; done

bench: $(BENCHES)
	@set -e; for bench in $^; do $$bench; done

format:
	clang-format -i $(C_FILES)

tidy:
	clang-tidy --quiet $(filter %.c,$(C_FILES)) -- $(WEND_CPPFLAGS) -std=c11

clean:
	$(RM) -r $(BUILD)

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
