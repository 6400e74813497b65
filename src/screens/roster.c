#include "wend/screens/roster.h"

#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/store/room_log.h"

static int find_room(const Roster *roster, const char *name) {
    uint64_t key = room_key(name);
    int i = 0;
    while (i < roster->room_count && roster->rooms[i].key != key) {
        i++;
    }
    return i;
}

const RoomEntry *roster_room(const Roster *roster, const char *name) {
    int index = find_room(roster, name);
    return index < roster->room_count ? &roster->rooms[index] : NULL;
}

static void add_to_room(Roster *roster, const Card *card) {
    int index = find_room(roster, card->room);
    roster->rooms = reserve(roster->rooms, &roster->capacity, (size_t)index + 1, sizeof(RoomEntry));
    if (index == roster->room_count) {
        roster->rooms[roster->room_count++] =
            (RoomEntry){.card = card, .key = room_key(card->room)};
    }
    RoomEntry *room = &roster->rooms[index];
    label_add(&room->players, ", ", card->name);
    room->player_count++;
    room->is_shy |= card->is_shy;
}

static int by_players(const void *first, const void *second) {
    const RoomEntry *a = first;
    const RoomEntry *b = second;
    const int64_t differences[] = {b->player_count - a->player_count,
                                   strcmp(a->card->room, b->card->room)};
    return first_difference(differences, COUNT_OF(differences));
}

Roster roster_read(const Store *store) {
    Roster roster = {.cards = cards_list(store)};
    for (int i = 0; i < roster.cards.count; i++) {
        const Card *card = &roster.cards.items[i];
        if (card->doing == DOING_WAITING || card->doing == DOING_ROUND) {
            add_to_room(&roster, card);
        }
    }
    sort(roster.rooms, roster.room_count, sizeof(RoomEntry), by_players);
    rooms_clear_away(store, &roster.cards);
    return roster;
}

void roster_free(Roster *roster) {
    free(roster->cards.items);
    free(roster->rooms);
    *roster = (Roster){0};
}

const Card *roster_player(const Roster *roster, const char *name) {
    const Card *found = NULL;
    for (int i = 0; i < roster->cards.count; i++) {
        const Card *card = &roster->cards.items[i];
        if (span_is(span_of(name), card->name) && (found == NULL || !card_is_playing(found))) {
            found = card;
        }
    }
    return found;
}

bool room_has_free_seat(const RoomEntry *room) {
    return room->player_count < room->card->seats_max;
}

Label card_title(const Registry *games, const Card *card) {
    int index = registry_find(games, span_of(card->game));
    return label("%s %s", index >= 0 ? _(games->entries[index].game->title) : card->game,
                 card->daily[0] != '\0' ? _("daily") : _(card->mode));
}
