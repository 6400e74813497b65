/* What a player can do from the lobby. */
#include <string.h>

#include "screens/lobby/lobby.h"

static int appeal(const RoundMode *mode, const RoomEntry *room) {
    const Card *card = room->card;
    if (card->is_private || !room_has_free_seat(room) ||
        strcmp(card->game, mode->game->name) != 0 || strcmp(card->mode, mode->name) != 0) {
        return 0;
    }
    return (int)card->welcome;
}

bool lobby_play_now(Lobby *lobby, Error *error) {
    const RoundMode *mode = &lobby->modes[lobby->mode];
    Roster roster = roster_read(lobby->app->store);
    char name[ROOM_NAME_SIZE];
    int best = 0;
    for (int i = 0; i < roster.room_count; i++) {
        if (appeal(mode, &roster.rooms[i]) > best) {
            best = appeal(mode, &roster.rooms[i]);
            memcpy(name, roster.rooms[i].card->room, sizeof name);
        }
    }
    roster_free(&roster);
    Request request = round_mode_request(mode);
    return (best > 0 && room_enter(lobby->app, name, COME_READY, error)) ||
           play_new(lobby->app, &request, error);
}

static bool accept_room_name(App *app, void *context, const char *text, Error *error) {
    const Lobby *lobby = context;
    Request request = round_mode_request(&lobby->modes[lobby->mode]);
    request.room = text;
    return play_new(app, &request, error);
}

void lobby_ask_room_name(Lobby *lobby) {
    Question question = {
        .title = label("%s", _("Name of the room")),
        .help = label(_("If nobody is in it yet, it will be a room for %s."),
                      lobby_mode_title(lobby).text),
        .accept = accept_room_name,
        .context = lobby,
    };
    prompt_open(lobby->app, &question);
}

static bool challenge(Lobby *lobby, Error *error) {
    Company *company = &lobby->app->company;
    const Card *rival = &lobby->subject;
    Request request = round_mode_request(&lobby->modes[lobby->mode]);
    request.is_private = request.has_rivals = true;
    if (!(terminal_is_there(lobby->app->store, rival->terminal) ||
          FAIL(error, "%s has left", rival->name)) ||
        !company_afford(company, COST_OF_CHALLENGE, error) ||
        !play_new(lobby->app, &request, error)) {
        return false;
    }
    memcpy(company->invitee, rival->name, sizeof company->invitee);
    company_send(company, rival->terminal, MAIL_CHALLENGE);
    return true;
}

bool lobby_act(Lobby *lobby, Action action, Error *error) {
    const Card *card = &lobby->subject;
    if (action == ACTION_WATCH) {
        return watch_terminal(lobby->app, card->terminal, error);
    }
    if (action == ACTION_NEW) {
        company_send(&lobby->app->company, card->terminal, MAIL_DECLINE);
        return true;
    }
    return lobby->subject_kind == ENTRY_PERSON
               ? challenge(lobby, error)
               : room_enter(lobby->app, card->room, COME_READY, error);
}
