#include "wend/draw/language.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "draw/translations.h"
#include "wend/base/memory.h"

static bool translating;

/* The chosen translation, or NULL for English, and its English strings in order. */
static const Translation *chosen;
static const char **originals;
static size_t original_count, original_capacity;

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
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && (strchr(name, '/') != NULL || strstr(name, "..") != NULL)) {
            unsetenv(variables[i]);
        }
    }
}

/* A locale's name, such as "zh_TW.UTF-8", without its country and character set. */
static Span language_of(Span locale) {
    locale = span_cut(&locale, '@');
    locale = span_cut(&locale, '.');
    locale = span_cut(&locale, '-');
    return span_cut(&locale, '_');
}

/* Any country's locale gets its language's translation, which beats none. */
static const Translation *translation_for(Span locale) {
    for (const Translation *each = TRANSLATIONS; each->language != NULL; each++) {
        if (span_equal(language_of(locale), language_of(span_of(each->language)))) {
            return each;
        }
    }
    return NULL;
}

static void use_utf8(void) {
    /* macOS and older systems have only one of the later names. */
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (int i = 0; i < COUNT_OF(names) && setlocale(LC_CTYPE, names[i]) == NULL; i++) {
    }
}

static bool is_using_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* An SSH client sends its own locale, which the server often lacks. */
bool language_start(void) {
    forget_paths();
    language_choose("auto");
    bool found = setlocale(LC_CTYPE, "") != NULL;
    if (found && is_using_utf8()) {
        return true;
    }
    use_utf8();
    const char *name = named_locale("LC_CTYPE");
    bool implies_utf8 = strchr(name, '.') == NULL && translation_for(span_of(name)) != NULL;
    return is_using_utf8() && !found && (names_utf8(name) || implies_utf8);
}

/* As gettext has it: LANGUAGE lists languages by preference, and the locale comes after them. */
static const Translation *translation_from_environment(void) {
    const char *locale = named_locale("LC_MESSAGES");
    const char *list = getenv("LANGUAGE");
    if (list == NULL || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        list = "";
    }
    for (Span rest = span_of(list); rest.length > 0;) {
        Span wanted = span_cut(&rest, ':');
        if (span_is(language_of(wanted), "en") || translation_for(wanted) != NULL) {
            return translation_for(wanted);
        }
    }
    return translation_for(span_of(locale));
}

static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool language_choose(const char *name) {
    bool is_auto = strcmp(name, "auto") == 0;
    const Translation *wanted =
        is_auto ? translation_from_environment() : translation_for(span_of(name));
    if (wanted != NULL && wanted != chosen) {
        original_count = 0;
        for (const char *at = wanted->texts; *at != '\0'; at = next_string(next_string(at))) {
            originals = reserve(originals, &original_capacity, original_count + 1, sizeof at);
            originals[original_count++] = at;
        }
        qsort(originals, original_count, sizeof *originals, compare_strings);
    }
    chosen = wanted;
    return !is_auto && chosen != NULL && is_using_utf8();
}

void language_translate(bool on) {
    translating = on;
}

const char *translate(const char *text) {
    if (!translating || chosen == NULL) {
        return text;
    }
    const char **found =
        bsearch(&text, originals, original_count, sizeof *originals, compare_strings);
    return found != NULL ? next_string(*found) : text;
}
