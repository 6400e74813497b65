/* Paths, whole-file reads, and writes that a crash cannot tear. */
#ifndef WEND_STORE_FILE_H
#define WEND_STORE_FILE_H

#include "wend/base/buffer.h"
#include "wend/base/error.h"

/* An empty path names nothing, and stays empty when joined: every use of it fails cleanly. */
typedef struct {
    char text[1024];
} Path;

Path path_of(const char *text);
Path path_join(const char *folder, const char *name);
Path path_parent(const char *path);
const char *path_name(const char *path);

/* Reads at most `limit` bytes. Like the writers below, it returns 0 or an errno. */
int file_read_start(const char *path, size_t limit, Buffer *out);

/* Reads at most `limit` bytes from the end. */
int file_read_end(const char *path, size_t limit, Buffer *out);

/* Reads a whole file, or standard input for "-". One of more than `limit` bytes is refused. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);

/* What messages call a file that file_read() was given. */
const char *file_source(const char *path);

/* When a plain file last changed, in microseconds since 1970, or -1 if it is anything else. */
int64_t file_modified(const char *path);

/* In bytes; 0 if it is not there. */
int64_t file_size(const char *path);

/* Creates a folder and its parents, for the owner alone. */
int folder_make(const char *path);

/* Writes all of a text to an open file. */
int file_write_all(int file, Span text);

/* Adds to the end of a file in one write, so that processes can share it without a lock. It makes
 * the file and its folder if need be, and does not wait for the disk. */
int file_append(const char *path, Span text);

/* Puts a file or a folder on the disk. A file's name survives a power cut only once its folder is.
 */
int file_sync(const char *path);

/* Where this process writes a file before giving it its name. */
Path path_temporary(const char *path);

/* Calls `visit` with each name in a folder that does not start with a dot, until it returns false.
 */
void folder_visit(const char *path, bool (*visit)(const char *name, void *context), void *context);

/* Adds all that an open file has after `*offset`, and moves that on. */
void file_read_more(int file, size_t *offset, Buffer *out);

/* Makes a file, and its folder, unless one has that name (EEXIST). Nobody sees it half written, and
 * nothing waits for the disk. */
int file_create(const char *path, Span text);

/* Replaces a file: a reader, a kill or a power cut finds either the old one or the new one. */
int file_replace(const char *path, Span text);

/* Renames a damaged file to a name that is not taken, and adds that to what `error` says. */
void file_set_aside(const char *path, Error *error);

#endif
