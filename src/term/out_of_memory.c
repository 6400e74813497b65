/* The program's own out_of_memory(), which the linker takes before the library's. */
#include <stdio.h>
#include <stdlib.h>

#include "term/display.h"
#include "wend/base/memory.h"

enum { STATUS_ERROR = 2 };

void out_of_memory(void) {
    display_leave();
    fputs("wend: out of memory\n", stderr);
    exit(STATUS_ERROR);
}
