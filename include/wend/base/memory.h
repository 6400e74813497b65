/* Allocation that cannot fail. Every input has a size limit, so running out is fatal. */
#ifndef WEND_BASE_MEMORY_H
#define WEND_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed room for `count` items, to be released with free(). */
void *allocate(size_t count, size_t size);

/* Makes room for at least `needed` items in a growing array, and returns where it now is. */
void *reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* Adds an item to a list, which is any struct with `items`, `capacity` and `count`. */
#define LIST_ADD(list, item)                                                                       \
    ((list)->items = reserve((list)->items, &(list)->capacity, (size_t)(list)->count + 1,          \
                             sizeof *(list)->items),                                               \
     (list)->items[(list)->count++] = (item))

/* What they do when there is no room. The library's aborts. A program that has something to put in
 * order first defines its own, and the linker takes that. */
_Noreturn void out_of_memory(void);

#endif
