#include "wend/store/ratings.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"

enum { POINTS_AT_STAKE = 32, SLOTS = 1 << 15 };

static Path ratings_path(const Store *store, const char *game, const char *mode) {
    char name[160];
    snprintf(name, sizeof name, "ratings/%.30s-%.100s", game, path_name(mode));
    return path_join(store->rooms.text, name);
}

/* "1 Ann\t2 Bob\t". The line end comes first too, in case a full disk tore the last line. */
void ratings_add_round(const Store *store, const char *game, const char *mode,
                       const Finisher *finishers, int count) {
    Buffer line = {0};
    buffer_add_char(&line, '\n');
    for (int i = 0; i < count; i++) {
        buffer_printf(&line, "%d %s\t", finishers[i].place, finishers[i].name);
    }
    buffer_add(&line, span_of("end\n"));
    file_append(ratings_path(store, game, mode).text, buffer_span(&line));
    buffer_free(&line);
}

typedef struct {
    RatingList list;
    uint16_t slots[SLOTS]; /* an open hash table of 1 more than a place in the list */
} Ledger;

/* The player's place in the list, or -1 if there is no room. */
static int find_player(Ledger *ledger, Span name) {
    RatingList *list = &ledger->list;
    size_t slot = span_hash(name) % SLOTS;
    for (; ledger->slots[slot] != 0; slot = (slot + 1) % SLOTS) {
        if (span_equal(name, span_of(list->items[ledger->slots[slot] - 1].name))) {
            return ledger->slots[slot] - 1;
        }
    }
    Rating newcomer = {.rating = FIRST_RATING};
    if (list->count == SLOTS / 2 || !span_copy(name, newcomer.name, sizeof newcomer.name)) {
        return -1;
    }
    LIST_ADD(list, newcomer);
    ledger->slots[slot] = (uint16_t)list->count;
    return list->count - 1;
}

/* Elo's curve is 1 / (1 + 10^(-lead / 400)). Squaring gives the power without linking libm. */
static double expected_share(double lead) {
    enum { SQUARINGS = 16 };
    double odds = 1 - lead * (2.302585 / 400) / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++) {
        odds *= odds;
    }
    return 1 / (1 + odds);
}

/* Each finisher has played each other, for a part of the stake. */
static void settle(Rating *ratings, const int *players, const int *places, int count) {
    double gains[SEATS_MAX] = {0};
    for (int a = 0; a < count; a++) {
        bool has_won = true;
        for (int b = 0; b < count; b++) {
            double share = (1 + compare_numbers(places[b], places[a])) / 2.0;
            gains[a] +=
                share - expected_share(ratings[players[a]].rating - ratings[players[b]].rating);
            has_won &= a == b || places[a] < places[b];
        }
        ratings[players[a]].rounds++;
        ratings[players[a]].wins += has_won;
    }
    for (int i = 0; i < count; i++) {
        ratings[players[i]].rating += POINTS_AT_STAKE * gains[i] / (count - 1);
    }
}

static void take_round(void *context, Span line) {
    Ledger *ledger = context;
    int players[SEATS_MAX];
    int places[SEATS_MAX];
    int count = 0;
    if (line.length < strlen("\tend") ||
        !span_is(span_skip(line, line.length - strlen("\tend")), "\tend")) {
        return;
    }
    for (; !span_is(line, "end"); count++) {
        Span name = span_cut(&line, '\t');
        if (count == SEATS_MAX || !span_int(span_word(&name), 0, INT_MAX, &places[count])) {
            return;
        }
        players[count] = find_player(ledger, name);
        if (players[count] < 0) {
            return;
        }
    }
    if (count > 1) {
        settle(ledger->list.items, players, places, count);
    }
}

static int best_first(const void *first, const void *second) {
    const Rating *a = first;
    const Rating *b = second;
    return a->rating != b->rating ? (a->rating < b->rating) - (a->rating > b->rating)
                                  : strcmp(a->name, b->name);
}

/* A subtotal is the ratings that a ledger's first bytes come to, so that only the rest need be
 * worked through. It starts with their count, and a hash of the last of them, which shows whether
 * the ledger has been edited or started afresh. */
enum { SUBTOTAL_EVERY = 32 << 10, HASHED_BYTES = 1024 };

static Path subtotal_path(const char *ledger_path) {
    Path folder = path_join(path_parent(ledger_path).text, "subtotals");
    return path_join(folder.text, path_name(ledger_path));
}

static uint64_t hash_before(int file, size_t end) {
    char bytes[HASHED_BYTES];
    ssize_t count =
        end >= sizeof bytes ? pread(file, bytes, sizeof bytes, (off_t)(end - sizeof bytes)) : 0;
    return span_hash((Span){bytes, count > 0 ? (size_t)count : 0});
}

static void write_subtotal(const RatingList *list, const char *path, int file, size_t length) {
    Buffer text = {0};
    buffer_printf(&text, "%zu %" PRIu64 "\n", length, hash_before(file, length));
    for (const Rating *each = list->items; each < list->items + list->count; each++) {
        buffer_printf(&text, "%.17g %d %d %s\n", each->rating, each->rounds, each->wins,
                      each->name);
    }
    folder_make(path_parent(path).text);
    file_replace(path, buffer_span(&text)); /* if this fails, the next reader tries again */
    buffer_free(&text);
}

static void take_rating(Ledger *ledger, Span line) {
    double rating = strtod(span_word(&line).start, NULL);
    int rounds = 0;
    int wins = 0;
    bool is_whole = span_int(span_word(&line), 0, INT_MAX / 2, &rounds) &&
                    span_int(span_word(&line), 0, rounds, &wins);
    int player = is_whole ? find_player(ledger, line) : -1;
    if (player >= 0) {
        ledger->list.items[player].rating = rating;
        ledger->list.items[player].rounds = rounds;
        ledger->list.items[player].wins = wins;
    }
}

/* Returns how many bytes of the ledger's file it stands for. */
static size_t read_subtotal(Ledger *ledger, const char *path, int file) {
    Buffer text = {0};
    file_read_start(path, SIZE_MAX, &text);
    Span rest = buffer_span(&text);
    Span heading = span_cut(&rest, '\n');
    uint64_t length = 0;
    uint64_t hash = 0;
    bool holds = span_number(span_word(&heading), SIZE_MAX, &length) &&
                 span_number(heading, UINT64_MAX, &hash) &&
                 hash == hash_before(file, (size_t)length);
    while (holds && rest.length > 0) {
        take_rating(ledger, span_cut(&rest, '\n'));
    }
    buffer_free(&text);
    return holds ? (size_t)length : 0;
}

static void work_through(Ledger *ledger, int file, const char *subtotal) {
    size_t start = read_subtotal(ledger, subtotal, file);
    size_t end = start;
    Buffer text = {0};
    file_read_more(file, &end, &text);
    buffer_take_lines(&text, take_round, ledger);
    end -= text.length; /* a line that is still being written */
    if (end - start >= SUBTOTAL_EVERY && ledger->list.count > 0) {
        write_subtotal(&ledger->list, subtotal, file, end);
    }
    buffer_free(&text);
}

RatingList ratings_read(const Store *store, const char *game, const char *mode) {
    Path path = ratings_path(store, game, mode);
    int file = open(path.text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return (RatingList){0};
    }
    Ledger *ledger = allocate(1, sizeof *ledger);
    work_through(ledger, file, subtotal_path(path.text).text);
    close(file);
    RatingList list = ledger->list;
    free(ledger);
    sort(list.items, list.count, sizeof(Rating), best_first);
    return list;
}
