#include "pty/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wend/store/file.h"

static void add_file(Buffer *report, pid_t pid, const char *name) {
    enum { FILE_MAX = 8192 };
    char path[64];
    Buffer text = {0};
    /* The thread's own figures leave out those of children that have ended. */
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)pid, (int)pid, name);
    file_read_start(path, FILE_MAX, &text);
    buffer_add(report, buffer_span(&text));
    buffer_free(&text);
}

static const char *after(const Buffer *report, const char *label) {
    const char *found = strstr(buffer_text(report), label);
    return found != NULL ? found + strlen(label) : "";
}

Usage usage_of(pid_t pid) {
    Buffer report = {0};
    add_file(&report, pid, "schedstat");
    add_file(&report, pid, "status");
    Usage usage = {
        .sleeps = strtoll(after(&report, "\nvoluntary_ctxt_switches:"), NULL, 10),
        .peak_kilobytes = strtoll(after(&report, "\nVmHWM:"), NULL, 10),
        .cpu_nanos = strtoll(buffer_text(&report), NULL, 10),
        .state = after(&report, "\nState:\t")[0],
    };
    buffer_free(&report);
    return usage;
}

int64_t own_kilobytes(pid_t pid) {
    Buffer report = {0};
    add_file(&report, pid, "smaps_rollup");
    int64_t kilobytes = strtoll(after(&report, "\nPrivate_Clean:"), NULL, 10) +
                        strtoll(after(&report, "\nPrivate_Dirty:"), NULL, 10);
    buffer_free(&report);
    return kilobytes;
}
