#include "support/sandbox.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/home.h"
#include "support/suite.h"

static Path home;
static pid_t owner;

static void remove_sandbox(void) {
    if (getpid() == owner) {
        home_remove(home.text);
    }
}

const char *sandbox_enter(void) {
    if (owner == 0) {
        owner = getpid();
        home = home_make();
        atexit(remove_sandbox);
        const char *const unwanted[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                        "NO_COLOR", "LANGUAGE"};
        for (int i = 0; i < COUNT_OF(unwanted); i++) {
            unsetenv(unwanted[i]);
        }
        setenv("HOME", home.text, 1);
        setenv("LOGNAME", "tester", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        setlocale(LC_CTYPE, "");
    }
    return home.text;
}

Path sandbox_path(const char *name) {
    return path_join(sandbox_enter(), name);
}

void sandbox_write(const char *name, const char *text) {
    Path path = sandbox_path(name);
    ck_assert_int_eq(folder_make(path_parent(path.text).text), 0);
    ck_assert_int_eq(file_replace(path.text, span_of(text)), 0);
}

static const char *read_into(Buffer *text, const char *path) {
    buffer_clear(text);
    file_read_start(path, SIZE_MAX, text);
    return buffer_text(text);
}

const char *file_text(const char *path) {
    static Buffer text;
    return read_into(&text, path);
}

Outputs shell(const char *format, ...) {
    static Buffer out;
    static Buffer err;
    char command[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    sandbox_enter();
    Buffer script = {0};
    buffer_printf(&script, "wend() { \"$WEND\" \"$@\"; }; { %s\n} </dev/null >~/.out 2>~/.err",
                  command);
    int status = system(buffer_text(&script)); /* NOLINT(cert-env33-c): the shell is the point */
    buffer_free(&script);
    return (Outputs){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                     read_into(&out, sandbox_path(".out").text),
                     read_into(&err, sandbox_path(".err").text)};
}
