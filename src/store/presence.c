#include "wend/store/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/store/clock.h"

/* A card is rewritten in place and always whole, which a full disk cannot prevent. */
enum { CARD_SIZE = 2048 };

/* `folder` is "pipes", "cards" or "lobby"; the last has an empty file for each terminal there. */
static Path path_in(const Store *store, const char *folder, TerminalId terminal) {
    char name[32];
    snprintf(name, sizeof name, "%s/%" PRIu32, folder, terminal);
    return path_join(store->rooms.text, name);
}

bool terminal_id_parse(Span text, TerminalId *terminal) {
    uint64_t number = 0;
    bool valid = span_number(text, UINT32_MAX, &number);
    *terminal = (TerminalId)number;
    return valid;
}

static void clear_away(const Store *store, TerminalId terminal) {
    static const char *const folders[] = {"lobby", "cards", "pipes"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        unlink(path_in(store, folders[i], terminal).text);
    }
}

static bool send_bytes(const Store *store, TerminalId terminal, Span bytes) {
    int pipe = open(path_in(store, "pipes", terminal).text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (pipe < 0) {
        bool is_gone = errno == ENXIO || errno == ENOENT;
        if (is_gone) {
            clear_away(store, terminal);
        }
        return !is_gone;
    }
    file_write_all(pipe, bytes); /* a stopped process misses what its full pipe cannot take */
    close(pipe);
    return true;
}

bool terminal_send(const Store *store, TerminalId terminal, const char *message) {
    char line[_POSIX_PIPE_BUF];
    snprintf(line, sizeof line, "%.*s\n", (int)sizeof line - 2, message);
    return send_bytes(store, terminal, span_of(line));
}

bool terminal_is_there(const Store *store, TerminalId terminal) {
    return send_bytes(store, terminal, span_of(""));
}

/* The pipe gets its name once it has a reader, or it would be taken for one that was left behind.
 * With a writer of our own, it never reads as ended. */
void presence_open(Presence *presence, const Store *store) {
    *presence =
        (Presence){.store = store, .terminal = 1 + (TerminalId)(fresh_number() % INT32_MAX)};
    Path pipe = path_in(store, "pipes", presence->terminal);
    Path card = path_in(store, "cards", presence->terminal);
    Path unnamed = path_temporary(pipe.text);
    if (folder_make(path_parent(pipe.text).text) != 0 ||
        folder_make(path_parent(card.text).text) != 0 ||
        mkfifo(unnamed.text, S_IRUSR | S_IWUSR) != 0) {
        return;
    }
    signal(SIGPIPE, SIG_IGN); /* a reader can go between an open and a write */
    presence->mail = open(unnamed.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    presence->own_writer = open(unnamed.text, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    presence->is_there = presence->mail >= 0 && rename(unnamed.text, pipe.text) == 0;
    presence->card = presence->is_there
                         ? open(card.text, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)
                         : -1;
}

static bool wake_in_lobby(const char *name, void *context) {
    const Presence *presence = context;
    TerminalId terminal = 0;
    if (terminal_id_parse(span_of(name), &terminal) && terminal != presence->terminal) {
        terminal_send(presence->store, terminal, "");
    }
    return true;
}

static void wake_lobby(Presence *presence) {
    folder_visit(path_join(presence->store->rooms.text, "lobby").text, wake_in_lobby, presence);
}

void presence_close(Presence *presence) {
    if (presence->is_there) {
        clear_away(presence->store, presence->terminal);
        close(presence->card);
        close(presence->mail);
        close(presence->own_writer);
        wake_lobby(presence);
    }
    buffer_free(&presence->shown);
    buffer_free(&presence->unread);
    *presence = (Presence){0};
}

bool presence_show(Presence *presence, const Card *card) {
    char text[CARD_SIZE] = "";
    snprintf(text, sizeof text, "%d %d %d %d %d\n%s\n%s\n%s\n%s\n%s\n%s\n%s\n", (int)card->doing,
             card->is_shy, card->is_private, (int)card->welcome, card->seats_max, card->name,
             card->game, card->mode, card->daily, card->room, card->invitee, card->log.text);
    if (!presence->is_there || strcmp(text, buffer_text(&presence->shown)) == 0 ||
        pwrite(presence->card, text, sizeof text, 0) != (ssize_t)sizeof text) {
        return false;
    }
    buffer_clear(&presence->shown);
    buffer_add(&presence->shown, span_of(text));
    Path in_lobby = path_in(presence->store, "lobby", presence->terminal);
    if (card->doing == DOING_LOBBY) {
        file_create(in_lobby.text, span_of(""));
    } else {
        unlink(in_lobby.text);
    }
    wake_lobby(presence);
    return true;
}

void presence_read_mail(Presence *presence, void (*take)(void *context, Span message),
                        void *context) {
    char bytes[4096];
    ssize_t count = presence->is_there ? read(presence->mail, bytes, sizeof bytes) : 0;
    if (count > 0) {
        buffer_add(&presence->unread, (Span){bytes, (size_t)count});
        buffer_take_lines(&presence->unread, take, context);
    }
}

static bool parse_card(Span text, Card *card) {
    Span line = span_cut(&text, '\n');
    int numbers[5] = {0};
    bool valid = true;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        valid &= span_int(span_word(&line), 0, i == 0 ? DOING_WATCHING : SEATS_MAX, &numbers[i]);
    }
    *card = (Card){.doing = (Doing)numbers[0],
                   .is_shy = numbers[1] != 0,
                   .is_private = numbers[2] != 0,
                   .welcome = (Welcome)numbers[3],
                   .seats_max = numbers[4]};
    return valid && span_copy(span_cut(&text, '\n'), card->name, sizeof card->name) &&
           span_copy(span_cut(&text, '\n'), card->game, sizeof card->game) &&
           span_copy(span_cut(&text, '\n'), card->mode, sizeof card->mode) &&
           span_copy(span_cut(&text, '\n'), card->daily, sizeof card->daily) &&
           span_copy(span_cut(&text, '\n'), card->room, sizeof card->room) &&
           span_copy(span_cut(&text, '\n'), card->invitee, sizeof card->invitee) &&
           span_copy(span_cut(&text, '\n'), card->log.text, sizeof card->log.text);
}

bool card_read(const Store *store, TerminalId terminal, Card *card) {
    Buffer text = {0};
    bool found = terminal_is_there(store, terminal) &&
                 file_read_start(path_in(store, "cards", terminal).text, CARD_SIZE, &text) == 0 &&
                 parse_card(span_of(buffer_text(&text)), card);
    card->terminal = terminal;
    buffer_free(&text);
    return found;
}

typedef struct {
    const Store *store;
    CardList cards;
} Listing;

static bool add_card(const char *name, void *context) {
    Listing *listing = context;
    TerminalId terminal = 0;
    Card card;
    if (terminal_id_parse(span_of(name), &terminal) && card_read(listing->store, terminal, &card)) {
        LIST_ADD(&listing->cards, card);
    }
    return true;
}

static int by_name(const void *first, const void *second) {
    const Card *a = first;
    const Card *b = second;
    const int64_t differences[] = {strcmp(a->name, b->name), (int64_t)b->doing - a->doing,
                                   (int64_t)a->terminal - b->terminal};
    return first_difference(differences, COUNT_OF(differences));
}

CardList cards_list(const Store *store) {
    Listing listing = {.store = store};
    folder_visit(path_join(store->rooms.text, "pipes").text, add_card, &listing);
    sort(listing.cards.items, listing.cards.count, sizeof(Card), by_name);
    return listing.cards;
}
