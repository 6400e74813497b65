/* The first page: ways to start, challenges, rooms and people. */
#include <string.h>

#include "screens/lobby/lobby.h"
#include "wend/base/memory.h"

static void add(Lobby *lobby, int *count, Entry entry) {
    lobby->entries =
        reserve(lobby->entries, &lobby->entry_capacity, (size_t)*count + 1, sizeof entry);
    lobby->entries[(*count)++] = entry;
}

static int load(Lobby *lobby) {
    const Company *company = &lobby->app->company;
    Roster *roster = &lobby->roster;
    roster_free(roster);
    *roster = roster_read(lobby->app->store);
    const Card *cards = roster->cards.items;
    int count = 0;
    add(lobby, &count, (Entry){.kind = ENTRY_PLAY_NOW});
    add(lobby, &count, (Entry){.kind = ENTRY_BY_NAME});
    for (int i = 0; i < roster->cards.count; i++) {
        if (cards[i].invitee[0] != '\0' && strcmp(cards[i].invitee, company->card.name) == 0) {
            add(lobby, &count, (Entry){ENTRY_CHALLENGE, &cards[i], NULL});
        }
    }
    for (const RoomEntry *room = roster->rooms; room < roster->rooms + roster->room_count; room++) {
        if (!room->card->is_private) {
            add(lobby, &count, (Entry){ENTRY_ROOM, room->card, room});
        }
    }
    lobby->people = 0;
    for (int i = 0; i < roster->cards.count; i++) {
        bool is_new = i == 0 || strcmp(cards[i].name, cards[i - 1].name) != 0;
        lobby->people += is_new;
        if (is_new && strcmp(cards[i].name, company->card.name) != 0) {
            add(lobby, &count, (Entry){ENTRY_PERSON, roster_player(roster, cards[i].name), NULL});
        }
    }
    return count;
}

static Label activity(const Lobby *lobby, const Card *card) {
    Label title = card_title(lobby->app->store->games, card);
    if (card_is_playing(card)) {
        return label(card->doing == DOING_WAITING ? _("waiting for %s") : _("playing %s"),
                     title.text);
    }
    if (card->doing == DOING_WATCHING) {
        return label("%s", _("watching a game"));
    }
    return label("%s", card->doing == DOING_LOBBY ? _("in the lobby") : _("in the menus"));
}

static Row row_at(const void *context, int index) {
    const Lobby *lobby = context;
    const Registry *games = lobby->app->store->games;
    Entry entry = lobby->entries[index];
    switch (entry.kind) {
    case ENTRY_PLAY_NOW:
        return (Row){label("%s", _("Play now")), lobby_mode_title(lobby), .adjustable = true};
    case ENTRY_BY_NAME:
        return (Row){.name = label("%s", _("Make or join a room"))};
    case ENTRY_CHALLENGE:
        return (Row){label("! %s", entry.card->name),
                     label(_("challenges you to %s"), card_title(games, entry.card).text),
                     .urgent = true};
    case ENTRY_ROOM:
        return (Row){label("# %s", entry.card->room),
                     label("%s · %d/%d · %s", card_title(games, entry.card).text,
                           entry.room->player_count, entry.card->seats_max,
                           entry.card->doing == DOING_WAITING ? _("waiting") : _("playing")),
                     .adjustable = false};
    default:
        return (Row){label("@ %s", entry.card->name), activity(lobby, entry.card),
                     .adjustable = false};
    }
}

static Label about(const Lobby *lobby) {
    Entry entry = lobby->entries[lobby->list.selected];
    switch (entry.kind) {
    case ENTRY_PLAY_NOW:
        return label("%s", _("with whoever is playing it, or else with the computer"));
    case ENTRY_BY_NAME:
        return label("%s", _("a room with a name that you tell your friends"));
    case ENTRY_CHALLENGE:
        return label("%s", _("accept or decline"));
    case ENTRY_ROOM:
        return entry.room->players;
    default:
        return label("%s", _("challenge or watch"));
    }
}

static void ask_about(Lobby *lobby, Entry entry) {
    Dialog *dialog = &lobby->dialog;
    const Options *keys = app_keys(lobby->app);
    const Card *card = entry.card;
    Row row = row_at(lobby, lobby->list.selected);
    lobby->subject = *card;
    lobby->subject_kind = entry.kind;
    lobby->is_asking = true;
    dialog_open(dialog, ROLE_ACCENT,
                label("%s", entry.kind == ENTRY_ROOM ? card->room : card->name));
    lobby->fact = row.value;
    dialog_fact(dialog, lobby->fact.text, ROLE_TEXT, label("%s", ""));
    if (entry.kind == ENTRY_CHALLENGE) {
        dialog_choice(dialog, keys, ACTION_CHOOSE, _("Accept"));
        dialog_choice(dialog, keys, ACTION_NEW, _("Decline"));
    } else if (entry.kind == ENTRY_ROOM) {
        dialog_choice(dialog, keys, ACTION_CHOOSE, _("Join"));
    } else {
        lobby->offer = label(_("Challenge to %s"), lobby_mode_title(lobby).text);
        dialog_choice(dialog, keys, ACTION_CHOOSE, lobby->offer.text);
    }
    bool is_shy = entry.room != NULL ? entry.room->is_shy : card->is_shy;
    if (card_is_playing(card) && !card->is_private && !is_shy) {
        dialog_choice(dialog, keys, ACTION_WATCH, _("Watch"));
    }
    dialog_choice(dialog, keys, ACTION_CANCEL, _("Back"));
}

static bool choose(Lobby *lobby, Error *error) {
    Entry entry = lobby->entries[lobby->list.selected];
    if (entry.kind == ENTRY_PLAY_NOW) {
        return lobby_play_now(lobby, error);
    }
    if (entry.kind == ENTRY_BY_NAME) {
        lobby_ask_room_name(lobby);
    } else {
        ask_about(lobby, entry);
    }
    return true;
}

const LobbyPage PEOPLE_PAGE = {N_("Lobby"), "", N_("choose"), true, load, row_at, choose, about};
