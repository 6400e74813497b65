/* A private, temporary home folder. */
#ifndef TESTS_SUPPORT_HOME_H
#define TESTS_SUPPORT_HOME_H

#include "wend/store/file.h"

Path home_make(void);

/* Removes it with all that it holds. */
void home_remove(const char *home);

#endif
