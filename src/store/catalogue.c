#include "wend/store/catalogue.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "wend/base/memory.h"
#include "wend/base/reader.h"

struct LoadedFile {
    LoadedFile *next;
    Path path, name;
    Buffer text;
};

static bool load_for_engine(Library *library, const char *kind, const char *name, Asset *asset,
                            Error *error) {
    return catalogue_load((Catalogue *)library, kind, name, asset, error);
}

void catalogue_open(Catalogue *catalogue, const char *own, bool allows_paths) {
    *catalogue = (Catalogue){
        .library = {load_for_engine}, .own = path_of(own), .allows_paths = allows_paths};
}

void catalogue_close(Catalogue *catalogue) {
    while (catalogue->loaded != NULL) {
        LoadedFile *file = catalogue->loaded;
        catalogue->loaded = file->next;
        buffer_free(&file->text);
        free(file);
    }
}

static bool is_plain_file(const char *path) {
    return file_modified(path) >= 0;
}

/* A file's name up to its extension. */
static Span stem(const char *file) {
    Span name = span_of(file);
    return span_cut(&name, '.');
}

/* Calls `visit` for each of the player's own files of a kind, in order, until it returns true. */
static bool visit_own(const Catalogue *catalogue, const char *kind,
                      bool (*visit)(const char *path, void *context), void *context) {
    Path folder = path_join(catalogue->own.text, kind);
    struct dirent **entries = NULL;
    int count = scandir(folder.text, &entries, NULL, alphasort);
    bool done = false;
    for (int i = 0; i < count; i++) {
        Path path = path_join(folder.text, entries[i]->d_name);
        if (!done && entries[i]->d_name[0] != '.' && is_plain_file(path.text)) {
            done = visit(path.text, context);
        }
        free(entries[i]);
    }
    free(entries);
    return done;
}

static bool match_own(const char *path, void *context) {
    LoadedFile *wanted = context;
    Span name = span_of(path_name(path));
    name = span_is(name, wanted->name.text) ? name : stem(path_name(path));
    if (!span_is(name, wanted->name.text)) {
        return false;
    }
    wanted->path = path_of(path);
    return span_copy(name, wanted->name.text, sizeof wanted->name.text);
}

/* A file is named by its full path, so that a game resumed from another folder finds it. */
static bool match_path(const Catalogue *catalogue, LoadedFile *wanted) {
    const char *name = wanted->name.text;
    wanted->path = wanted->name;
    if (is_plain_file(name) && strcmp(name, "-") != 0) {
        char *full = realpath(name, NULL);
        wanted->name = path_of(full != NULL ? full : wanted->path.text);
        free(full);
        return true;
    }
    struct stat status;
    return catalogue->allows_pipes &&
           (strcmp(name, "-") == 0 || strchr(name, '/') != NULL || stat(name, &status) == 0);
}

static const LoadedFile *load_file(Catalogue *catalogue, const char *kind, const char *name,
                                   Error *error) {
    LoadedFile wanted = {.name = path_of(name)};
    bool found = catalogue->allows_paths &&
                 ((kind != NULL && visit_own(catalogue, kind, match_own, &wanted)) ||
                  match_path(catalogue, &wanted));
    for (const LoadedFile *file = catalogue->loaded; file != NULL; file = file->next) {
        if (strcmp(file->name.text, wanted.name.text) == 0 &&
            (wanted.name.text[0] == '/' || strcmp(file->path.text, wanted.path.text) == 0)) {
            return file;
        }
    }
    if (!found && kind != NULL) {
        error_set(error, "'%s' is neither a file nor a name in 'wend list %s'", name,
                  strstr(kind, "modes") != NULL ? "modes" : kind);
    } else if (!found) {
        error_set(error, "%s: no such file", name);
    }
    if (!found || !file_read(wanted.path.text, ASSET_SIZE_MAX, &wanted.text, error)) {
        buffer_free(&wanted.text);
        return NULL;
    }
    wanted.next = catalogue->loaded;
    catalogue->loaded = allocate(1, sizeof wanted);
    *catalogue->loaded = wanted;
    return catalogue->loaded;
}

const BuiltIn *built_in_find(const char *kind, const char *name) {
    for (const BuiltIn *each = BUILT_INS; each->name != NULL && kind != NULL; each++) {
        if (strcmp(each->kind, kind) == 0 && span_is(span_of(name), each->name)) {
            return each;
        }
    }
    return NULL;
}

bool catalogue_load(Catalogue *catalogue, const char *kind, const char *name, Asset *asset,
                    Error *error) {
    const BuiltIn *own = built_in_find(kind, name);
    if (own != NULL) {
        *asset = (Asset){own->name, own->name, {(const char *)own->text, own->length}};
        return true;
    }
    const LoadedFile *file = load_file(catalogue, kind, name, error);
    if (file != NULL) {
        *asset = (Asset){file->name.text, file_source(file->path.text), buffer_span(&file->text)};
    }
    return file != NULL;
}

static bool add_name(const char *path, void *context) {
    NameList *list = context;
    Span name = stem(path_name(path));
    for (int i = 0; i < list->count; i++) {
        if (span_is(name, list->names[i])) {
            return false;
        }
    }
    list->names = reserve(list->names, &list->capacity, (size_t)list->count + 1, ASSET_NAME_SIZE);
    list->count += span_copy(name, list->names[list->count], ASSET_NAME_SIZE);
    return false;
}

NameList catalogue_list(const Catalogue *catalogue, const char *kind) {
    NameList list = {0};
    for (const BuiltIn *each = BUILT_INS; each->name != NULL; each++) {
        if (strcmp(each->kind, kind) == 0) {
            add_name(each->name, &list);
        }
    }
    visit_own(catalogue, kind, add_name, &list);
    return list;
}

void catalogue_about(Catalogue *catalogue, const char *kind, const char *name, char *about,
                     size_t size) {
    about[0] = '\0';
    Error unused = {0};
    Asset asset;
    Reader reader;
    Span line;
    Span key;
    Span value;
    if (catalogue_load(catalogue, kind, name, &asset, &unused) &&
        reader_open(&reader, asset.source, asset.text, &unused) &&
        reader_next_entry(&reader, &line) && split_field(line, &key, &value) &&
        span_is(key, "about")) {
        span_copy(value, about, size);
    }
}
