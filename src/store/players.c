#include "wend/store/players.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

#include "wend/base/reader.h"
#include "wend/store/locks.h"

enum { REGISTER_SIZE_MAX = 64 << 20 };

bool public_key_parse(Span auth_info, Buffer *key) {
    while (auth_info.length > 0) {
        Span line = span_cut(&auth_info, '\n');
        if (span_is(span_word(&line), "publickey") && line.length > 0 &&
            line.length < PUBLIC_KEY_MAX) {
            buffer_add(key, line);
            return true;
        }
    }
    return false;
}

/* Thai and Hindi cannot be spelt without these. Left out are the characters of no width that show
 * nothing, which would let two names look alike. */
static bool is_mark(wchar_t letter) {
    bool is_unseen = letter == 0x034f || letter == 0x061c ||
                     (letter >= 0x180b && letter <= 0x180f) ||
                     (letter >= 0x2000 && letter <= 0x206f) || letter >= 0xfe00;
    return wcwidth(letter) == 0 && !is_unseen;
}

/* The name in lower case, so that "Ann" and "ann" are one player. Empty if it is not a name. */
static Path fold_name(const char *name) {
    wchar_t letters[NAME_LETTERS_MAX + 2] = {0};
    size_t count = mbstowcs(letters, name, NAME_LETTERS_MAX + 1);
    Path folded = {""};
    if (count > NAME_LETTERS_MAX) {
        return folded;
    }
    for (size_t i = 0; i < count; i++) {
        bool may_follow = letters[i] == L'-' || letters[i] == L'_' || is_mark(letters[i]);
        if (!iswalnum((wint_t)letters[i]) && (i == 0 || !may_follow)) {
            return folded;
        }
        letters[i] = (wchar_t)towlower((wint_t)letters[i]);
    }
    wcstombs(folded.text, letters, sizeof folded.text);
    return folded;
}

bool player_name_check(const char *name, Error *error) {
    return fold_name(name).text[0] != '\0' ||
           FAIL(error, "a name is 1 to %d letters or digits, and may hold '-' and '_'",
                NAME_LETTERS_MAX);
}

Path player_home(const char *server, const char *name) {
    return path_join(path_join(server, "home").text, fold_name(name).text);
}

typedef struct {
    Buffer text;
    int count;
    char owner[PLAYER_NAME_SIZE]; /* the name that the key has */
    char taken[PLAYER_NAME_SIZE]; /* the wanted name, as the register spells it */
} Lookup;

/* Each line of the register is "name: key", or "name:" for a reserved name. */
static bool look_up(const char *server, const char *key, const char *wanted, Lookup *found,
                    Error *error) {
    Path path = path_join(server, "players");
    Path folded = fold_name(wanted);
    Reader reader;
    if (access(path.text, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    if (!file_read(path.text, REGISTER_SIZE_MAX, &found->text, error) ||
        !reader_open(&reader, path.text, buffer_span(&found->text), error)) {
        return FAIL(error, "the server's list of players cannot be read");
    }
    for (Span line; reader_next_entry(&reader, &line); found->count++) {
        Span name;
        Span its_key;
        char text[PLAYER_NAME_SIZE] = "";
        split_field(line, &name, &its_key);
        span_copy(name, text, sizeof text);
        if (key != NULL && span_equal(its_key, span_of(key))) {
            memcpy(found->owner, text, sizeof text);
        }
        if (wanted[0] != '\0' && strcmp(fold_name(text).text, folded.text) == 0) {
            memcpy(found->taken, text, sizeof text);
        }
    }
    return true;
}

bool players_find(const char *server, const char *key, char name[PLAYER_NAME_SIZE], Error *error) {
    Lookup found = {0};
    bool read = look_up(server, key, "", &found, error);
    memcpy(name, found.owner, PLAYER_NAME_SIZE);
    buffer_free(&found.text);
    return read && (name[0] == '\0' || player_name_check(name, error));
}

static bool add_player(const char *server, const char *key, char *name, Lookup *found,
                       Error *error) {
    const char *known = key != NULL ? found->owner : found->taken;
    if (known[0] != '\0') {
        memcpy(name, known, PLAYER_NAME_SIZE);
        return true;
    }
    if (found->taken[0] != '\0') {
        return FAIL(error, "that name is taken");
    }
    if (found->count >= PLAYERS_MAX) {
        return FAIL(error, "this server has no room for more players");
    }
    Buffer *text = &found->text;
    bool ends_line = text->length == 0 || text->bytes[text->length - 1] == '\n';
    buffer_printf(text, "%s%s: %s\n", ends_line ? "" : "\n", name, key != NULL ? key : "");
    int cause = file_replace(path_join(server, "players").text, buffer_span(text));
    return cause == 0 || FAIL(error, "the server cannot keep your name: %s", strerror(cause));
}

bool players_enrol(const char *server, const char *key, char name[PLAYER_NAME_SIZE], Error *error) {
    if (!player_name_check(name, error)) {
        return false;
    }
    int locks = locks_open(server);
    if (locks < 0) {
        return FAIL(error, "the server cannot keep your name: %s", strerror(errno));
    }
    lock_name(locks, "players", LOCK_WAIT);
    Lookup found = {0};
    bool enrolled =
        look_up(server, key, name, &found, error) && add_player(server, key, name, &found, error);
    buffer_free(&found.text);
    close(locks);
    return enrolled;
}
