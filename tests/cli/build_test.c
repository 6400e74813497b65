/* Which ncurses the Makefile finds. */
#include "support/sandbox.h"
#include "support/suite.h"

/* Says what make would run on a make-believe Mac, whose own ncurses is 6.0. */
static Outputs make_on_a_mac(const char *homebrew_version) {
    return shell("rm -rf ~/mac; brewed=~/mac/opt/ncurses/lib/pkgconfig; mkdir -p $brewed; "
                 "describe() { printf 'Name: n\\nDescription: d\\nVersion: %%s\\nCflags: -D%%s\\n' "
                 "$2 $3 >$1/ncursesw.pc; }; "
                 "describe ~/mac 6.0 APPLES; describe $brewed %s HOMEBREWS; "
                 "printf '#!/bin/sh\\necho Darwin\\n' >~/mac/uname; "
                 "printf '#!/bin/sh\\necho ~/mac\\n' >~/mac/brew; chmod +x ~/mac/uname ~/mac/brew; "
                 "PATH=~/mac:$PATH PKG_CONFIG_LIBDIR=~/mac MAKEFLAGS= "
                 "make -n BUILD=$HOME/mac $HOME/mac/src/term/display.o",
                 homebrew_version);
}

START_TEST(on_a_mac_homebrews_ncurses_comes_first) {
    assert_contains(make_on_a_mac("6.5").out, "-DHOMEBREWS");
}
END_TEST

START_TEST(too_old_an_ncurses_is_refused_by_version) {
    Outputs got = make_on_a_mac("6.0");
    ck_assert_int_ne(got.status, 0);
    assert_contains(got.err, "ncursesw >= 6.1");
}
END_TEST

TEST_MAIN("build", on_a_mac_homebrews_ncurses_comes_first, too_old_an_ncurses_is_refused_by_version)
