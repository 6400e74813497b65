/* The pages that look back: the ratings, and the recent rounds. */
#include <stdlib.h>

#include "screens/lobby/lobby.h"
#include "wend/views/stage.h"

static int load_ratings(Lobby *lobby) {
    const RoundMode *mode = &lobby->modes[lobby->mode];
    free(lobby->ratings.items);
    lobby->ratings = ratings_read(lobby->app->store, mode->game->name, mode->name);
    return lobby->ratings.count;
}

static Row rating_at(const void *context, int index) {
    const Rating *rating = &((const Lobby *)context)->ratings.items[index];
    return (Row){label("%3d  %s", index + 1, rating->name),
                 label(_("%4.0f   won %d of %d"), rating->rating, rating->wins, rating->rounds),
                 .adjustable = false};
}

static Label about_ratings(const Lobby *lobby) {
    (void)lobby;
    return label(_("Everyone starts at %d. Only unseeded rounds between people count."),
                 FIRST_RATING);
}

const LobbyPage RATINGS_PAGE = {N_("Ratings"),     N_("Play a round against somebody to be rated"),
                                .has_modes = true, load_ratings,
                                rating_at,         NULL,
                                about_ratings};

static Match *load_round(const Lobby *lobby, int index, Error *error) {
    const Store *store = lobby->app->store;
    return record_file_load(store->games,
                            recent_round_path(store, &lobby->rounds.items[index]).text, error)
        .match;
}

/* The players in the order in which they finished. */
static Row describe_round(const Match *match) {
    const Setup *setup = match_setup(match);
    Row row = {.name = label("%s %s  %s", _(setup->game->title),
                             _(path_name(setup->options.values[OPTION_MODE].text)),
                             clock_label(match_clock(match)).text)};
    for (int place = 1; place <= SEATS_MAX; place++) {
        for (Seat seat = 0; seat < match_seats(match); seat++) {
            if (match_status(match)->places[seat] == place) {
                label_add(&row.value, ", ", occupant_title(match_occupant(match, seat)).text);
            }
        }
    }
    return row;
}

static int load_rounds(Lobby *lobby) {
    free(lobby->rounds.items);
    lobby->rounds = recent_rounds_list(lobby->app->store);
    int count = 0;
    for (int i = 0; i < lobby->rounds.count && count < RECENT_ROUNDS_MAX; i++) {
        Error unused = {0};
        Match *match = load_round(lobby, i, &unused);
        if (match != NULL) {
            lobby->rounds.items[count] = lobby->rounds.items[i];
            lobby->round_rows[count++] = describe_round(match);
        }
        match_free(match);
    }
    return count;
}

static Row round_at(const void *context, int index) {
    return ((const Lobby *)context)->round_rows[index];
}

static bool watch_round(Lobby *lobby, Error *error) {
    Match *match = load_round(lobby, lobby->list.selected, error);
    if (match != NULL) {
        replay_open(lobby->app, match);
    }
    return match != NULL;
}

const LobbyPage ROUNDS_PAGE = {N_("Replays"),
                               N_("The last rounds that were played will be here"),
                               N_("watch the replay"),
                               false,
                               load_rounds,
                               round_at,
                               watch_round,
                               NULL};
