#include "wend/store/settings.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/reader.h"
#include "wend/store/locks.h"

typedef struct {
    char text[64];
} SettingName;

static SettingName setting_name(const Section *section, int index) {
    SettingName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", section->name,
             section->name[0] != '\0' ? "." : "", section->options.table->options[index].name);
    return name;
}

/* Opens the text, unless it is damaged or says that it is from a newer version. */
static bool open_settings(const Store *store, Span text, Reader *reader, Error *error) {
    if (!reader_open(reader, store->settings.text, text, error)) {
        file_set_aside(store->settings.text, error);
        return false;
    }
    Reader scan = *reader;
    Span name;
    Span value;
    int version = 0;
    for (Span line; reader_next_entry(&scan, &line);) {
        if (split_field(line, &name, &value) && span_is(name, "wend") &&
            span_int(value, SETTINGS_VERSION + 1, INT_MAX, &version)) {
            return READER_FAIL(&scan, error, "written by a newer version of Wend (format %d)",
                               version);
        }
    }
    return true;
}

/* Cuts a comment, from a '#' that follows a space, off the end of a line, and returns it. */
static Span cut_comment(Span *line) {
    for (size_t i = 1; i < line->length; i++) {
        if (line->start[i] == '#' && (line->start[i - 1] == ' ' || line->start[i - 1] == '\t')) {
            Span kept = span_trim((Span){line->start, i});
            Span comment = span_skip(*line, kept.length);
            *line = kept;
            return comment;
        }
    }
    return span_of("");
}

static bool read_line(Span line, Section *sections, int count, Error *error) {
    Span name;
    Span value;
    cut_comment(&line);
    if (!split_field(line, &name, &value)) {
        return FAIL(error, "expected 'name: value'");
    }
    for (Section *section = sections; section < sections + count; section++) {
        const OptionTable *table = section->options.table;
        for (int i = 0; i < table->count; i++) {
            if (!table->options[i].one_off && span_is(name, setting_name(section, i).text)) {
                return options_set(&section->options, i, value, FROM_SETTINGS, error);
            }
        }
    }
    return span_is(name, "wend") || FAIL(error, "unknown setting '%.*s'", SPAN_BRIEF(name));
}

static void read_lines(Store *store, Span text, Section *sections, int count) {
    enum { NOTICES_MAX = 3 };
    Error error = store_error(store);
    Reader reader;
    if (!open_settings(store, text, &reader, &error)) {
        store_notice(store, &error);
        return;
    }
    int faults = 0;
    for (Span line; reader_next_entry(&reader, &line);) {
        if (!read_line(line, sections, count, &error) && faults++ < NOTICES_MAX) {
            error_locate(&error, reader.source, reader.line);
            store_notice(store, &error);
        }
    }
}

static void read_variable(Store *store, Section *section, int index) {
    char variable[80];
    snprintf(variable, sizeof variable, "WEND_%s", setting_name(section, index).text);
    for (char *letter = variable; *letter != '\0'; letter++) {
        if (*letter == '.') {
            *letter = '_';
        } else if (*letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    const char *value = getenv(variable);
    Error error = store_error(store);
    if (value != NULL && value[0] != '\0' &&
        !options_set(&section->options, index, span_of(value), FROM_ENVIRONMENT, &error)) {
        error_locate(&error, variable, 0);
        store_notice(store, &error);
    }
}

/* A file that is not there is an empty one. */
static bool read_file(const Store *store, Buffer *text, Error *error) {
    return access(store->settings.text, F_OK) != 0 ||
           file_read(store->settings.text, SETTINGS_SIZE_MAX, text, error);
}

void settings_load(Store *store, Section *sections, int count, bool with_environment) {
    Buffer text = {0};
    Error error = store_error(store);
    if (read_file(store, &text, &error)) {
        read_lines(store, buffer_span(&text), sections, count);
    } else {
        store_notice(store, &error);
    }
    buffer_free(&text);
    for (int i = 0; i < count && with_environment; i++) {
        for (int index = 0; index < sections[i].options.table->count; index++) {
            if (!sections[i].options.table->options[index].one_off) {
                read_variable(store, &sections[i], index);
            }
        }
    }
}

/* Copies the text with the setting's lines replaced, keeping comments and line ends as they are. */
static void rewrite(Reader *reader, const char *setting, const char *value, Buffer *out) {
    Span text = reader->rest;
    const char *line_end = span_has(text, '\r') ? "\r\n" : "\n";
    const char *copied = text.start;
    if (text.length == 0) {
        buffer_printf(out, "# Wend's settings: see wend(5).\nwend: %d\n", SETTINGS_VERSION);
    }
    bool found = false;
    for (Span line; reader_next_entry(reader, &line);) {
        Span name;
        Span old;
        Span comment = cut_comment(&line);
        if (split_field(line, &name, &old) && span_is(name, setting)) {
            buffer_add(out, (Span){copied, (size_t)(line.start - copied)});
            copied = line.start + line.length;
            if (value != NULL) {
                buffer_printf(out, "%s: %s", setting, value);
            } else if (comment.length == 0) {
                copied = reader->rest.start;
            }
            found = true;
        }
    }
    buffer_add(out, span_skip(text, (size_t)(copied - text.start)));
    if (!found && value != NULL) {
        bool ends_line = out->length == 0 || strchr("\r\n", out->bytes[out->length - 1]) != NULL;
        buffer_printf(out, "%s%s: %s%s", ends_line ? "" : line_end, setting, value, line_end);
    }
}

bool settings_change(Store *store, const Section *section, int index, const char *value,
                     Error *error) {
    if (value != NULL && (value[0] == '#' || strstr(value, " #") != NULL)) {
        return FAIL(error, "a setting cannot hold ' #', which starts a comment");
    }
    /* The file is read again under the lock, to keep what another terminal has changed. */
    Path folder = path_parent(store->settings.text);
    int locks = locks_open(folder.text);
    if (locks < 0) {
        store_wrote(store, folder.text, errno);
        return true;
    }
    lock_name(locks, "settings", LOCK_WAIT);
    Buffer old = {0};
    Buffer changed = {0};
    Reader reader;
    bool usable =
        read_file(store, &old, error) && open_settings(store, buffer_span(&old), &reader, error);
    if (usable) {
        rewrite(&reader, setting_name(section, index).text, value, &changed);
        store_wrote(store, folder.text, file_replace(store->settings.text, buffer_span(&changed)));
    }
    buffer_free(&old);
    buffer_free(&changed);
    close(locks);
    return usable;
}
