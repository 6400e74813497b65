#include "support/home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Path home_make(void) {
    Path home = path_of("/tmp/wend-home-XXXXXX");
    if (mkdtemp(home.text) == NULL) {
        perror(home.text);
        abort();
    }
    return home;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void home_remove(const char *home) {
    enum { OPEN_FOLDERS = 8 };
    nftw(home, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
