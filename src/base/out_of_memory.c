/* Alone in its file, so that a program's own definition keeps this one from being linked. */
#include <stdlib.h>

#include "wend/base/memory.h"

void out_of_memory(void) {
    abort();
}
