/* The data files: those compiled in, then the player's own by name, then any file by path. */
#ifndef WEND_STORE_CATALOGUE_H
#define WEND_STORE_CATALOGUE_H

#include "wend/engine/library.h"
#include "wend/store/file.h"

enum { ASSET_SIZE_MAX = 1 << 20, ASSET_NAME_SIZE = 64 };

/* The build makes this table from data/. It ends with a NULL name. */
typedef struct {
    const char *kind, *name;
    const unsigned char *text;
    size_t length;
} BuiltIn;

extern const BuiltIn BUILT_INS[];

typedef struct LoadedFile LoadedFile;

typedef struct {
    Library library;
    Path own;           /* the player's folder, which has a folder for each kind */
    bool allows_paths;  /* false for a hosted player */
    bool allows_pipes;  /* true only for what the command line names: a pipe can block for ever */
    LoadedFile *loaded; /* kept, since a pipe can be read only once */
} Catalogue;

typedef struct {
    char (*names)[ASSET_NAME_SIZE];
    size_t capacity;
    int count;
} NameList;

void catalogue_open(Catalogue *catalogue, const char *own, bool allows_paths);
void catalogue_close(Catalogue *catalogue);

bool catalogue_load(Catalogue *catalogue, const char *kind, const char *name, Asset *asset,
                    Error *error);

/* The file of that name that is compiled in, or NULL. */
const BuiltIn *built_in_find(const char *kind, const char *name);

/* The names of one kind, built-in ones first. Free `names` afterwards. */
NameList catalogue_list(const Catalogue *catalogue, const char *kind);

/* Copies the text of an asset's `about:` line, or nothing. */
void catalogue_about(Catalogue *catalogue, const char *kind, const char *name, char *about,
                     size_t size);

#endif
