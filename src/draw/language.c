#include "wend/draw/language.h"

#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/store/file.h"

static bool translating;

/* The locale that the environment names for a category, whether or not this machine has it. */
static const char *named_locale(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0') {
            return name;
        }
    }
    return "C";
}

static bool names_utf8(const char *locale) {
    Span rest = span_of(locale);
    Span name = span_cut(&rest, '.');
    Span codeset = rest.length > 0 ? span_cut(&rest, '@') : name;
    return span_is(codeset, "utf-8") || span_is(codeset, "utf8");
}

/* The C library takes a locale with a slash for a path, and an SSH client may send any. */
static void forget_paths(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG",
                                            "LANGUAGE"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && (strchr(name, '/') != NULL || strstr(name, "..") != NULL)) {
            unsetenv(variables[i]);
        }
    }
}

/* An SSH client sends its own locale, which the server often lacks. */
bool language_start(void) {
    forget_paths();
    bool found = setlocale(LC_CTYPE, "") != NULL;
    if (found && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) {
        return true;
    }
    return setlocale(LC_CTYPE, "C.UTF-8") != NULL && !found && names_utf8(named_locale("LC_CTYPE"));
}

/* A program in its build folder has its translations beside it. */
static Path catalogues(void) {
    Path program = {""};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) > 0) {
        Path beside = path_join(path_parent(program.text).text, "locale");
        /* The dot insists on a folder: beside an installed program is the program `locale`. */
        if (access(path_join(beside.text, ".").text, F_OK) == 0) {
            return beside;
        }
    }
    return path_of(LOCALEDIR);
}

void language_translate(bool on) {
    if (on == translating) {
        return;
    }
    translating = on;
    if (setlocale(LC_MESSAGES, on ? "" : "C") == NULL &&
        setlocale(LC_MESSAGES, "C.UTF-8") != NULL) {
        setenv("LANGUAGE", named_locale("LC_MESSAGES"), 0);
    }
    bindtextdomain("wend", catalogues().text);
}

const char *translate(const char *text) {
    return translating && text[0] != '\0' ? dgettext("wend", text) : text;
}
