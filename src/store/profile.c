#include "wend/store/profile.h"

#include <limits.h>
#include <stdlib.h>

#include "store/profile_log.h"
#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/engine/level_map.h"
#include "wend/store/clock.h"

enum { MODES_MAX = 200 };

static Played played_in(const Match *match) {
    const Setup *setup = match_setup(match);
    return (Played){setup->game, setup->options.values[OPTION_MODE].text, setup->daily};
}

/* A game that is given again, or another try on the same day, has its line near the end. */
static void add_once(Store *store, ProfileLog log, Buffer *line) {
    if (!profile_log_has_lately(store, log, buffer_text(line)) &&
        file_size(profile_log_path(store, log).text) < store->quota.profile_log_bytes) {
        profile_log_add(store, log, buffer_span(line));
    }
    buffer_free(line);
}

/* A day that was missed cannot be made up for, but a clean try may run on past midnight. */
static bool keeps_streak(const char *daily, unsigned marks) {
    int age = date_day_number(span_of(date_today_utc().text)) - date_day_number(span_of(daily));
    return age <= (marks == 0 ? 1 : 0);
}

void profile_add_game(Store *store, const Match *match, Seat seat, uint32_t identity) {
    const Status *status = match_status(match);
    Played played = played_in(match);
    bool is_round = match_seats(match) > 1;
    Buffer line = {0};
    if ((status->marks & MARK_PILOT) != 0 || !profile_import(store)) {
        return;
    }
    write_game_line(&line, played, is_round ? match_winner(match) == seat : status->outcome == WON,
                    is_round ? status->scores[seat] : status->score, identity);
    add_once(store, LOG_GAMES, &line);
    if (played.daily[0] != '\0' && keeps_streak(played.daily, status->marks)) {
        write_day_line(&line, played);
        add_once(store, LOG_DAYS, &line);
    }
}

typedef struct {
    const Game *wanted;
    LastGame last;
} LastGameSearch;

static void take_last_game(void *context, const Game *game, Span mode, Span rest) {
    LastGameSearch *search = context;
    LastGame each = {.game = game};
    (void)rest;
    if ((search->wanted == NULL || search->wanted == game) && !span_is(mode, "daily") &&
        span_copy(mode, each.mode, sizeof each.mode)) {
        search->last = each;
    }
}

LastGame profile_last_game(Store *store, const Game *game) {
    LastGameSearch search = {.wanted = game};
    profile_import(store);
    profile_log_read_end(store, LOG_GAMES, take_last_game, &search);
    return search.last;
}

typedef struct {
    const Game *game;
    ModeWord mode;
    Stars stars;
} StarCount;

static void take_stars(void *context, const Game *game, Span mode, Span rest) {
    StarCount *count = context;
    int level = 0;
    int stars = 0;
    if (game == count->game && span_equal(mode, span_of(count->mode.text)) &&
        span_int(span_word(&rest), 1, LEVELS_MAX, &level) && span_int(rest, 1, STARS_MAX, &stars) &&
        stars > count->stars.of_level[level - 1]) {
        count->stars.total += stars - count->stars.of_level[level - 1];
        count->stars.of_level[level - 1] = (uint8_t)stars;
    }
}

Stars profile_stars(Store *store, const Game *game, const char *mode) {
    StarCount count = {.game = game, .mode = mode_word(mode)};
    profile_import(store);
    profile_log_read(store, LOG_STARS, take_stars, &count);
    return count.stars;
}

int profile_add_stars(Store *store, const Match *match, int stars) {
    Played played = played_in(match);
    int level = match_status(match)->level;
    int before = profile_stars(store, played.game, played.mode).of_level[level - 1];
    if (stars > before) {
        Buffer line = {0};
        write_stars_line(&line, played, level, stars);
        add_once(store, LOG_STARS, &line);
    }
    return before;
}

typedef struct {
    const Registry *games;
    int today;
    bool *is_played; /* for each day up to that */
    DailyStreak streak;
} Calendar;

static void take_day(void *context, const Game *game, Span mode, Span date) {
    Calendar *calendar = context;
    int day = date_day_number(date);
    (void)mode;
    if (day >= 0 && day <= calendar->today) {
        calendar->is_played[day] = true;
        calendar->streak.has_played[registry_index(calendar->games, game)] |=
            day == calendar->today;
    }
}

DailyStreak profile_streak(Store *store, const char *today) {
    int last = max_int(0, date_day_number(span_of(today)));
    Calendar calendar = {store->games, last, .is_played = allocate((size_t)last + 1, sizeof(bool))};
    DailyStreak *streak = &calendar.streak;
    profile_import(store);
    profile_log_read(store, LOG_DAYS, take_day, &calendar);
    for (int day = 0; day < last + calendar.is_played[last]; day++) {
        streak->days = calendar.is_played[day] ? streak->days + 1 : 0;
        streak->longest = max_int(streak->longest, streak->days);
    }
    free(calendar.is_played);
    return *streak;
}

typedef struct {
    TallyList list;
    int games;
} Ledger;

/* NULL if there is no room for another. */
static ModeTally *find_tally(TallyList *list, const Game *game, Span mode) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].game == game && span_equal(mode, span_of(list->items[i].mode))) {
            return &list->items[i];
        }
    }
    ModeTally first = {.game = game};
    if (list->count == MODES_MAX || !span_copy(mode, first.mode, sizeof first.mode)) {
        return NULL;
    }
    LIST_ADD(list, first);
    return &list->items[list->count - 1];
}

static void take_game(void *context, const Game *game, Span mode, Span rest) {
    Ledger *ledger = context;
    bool is_won = span_is(span_word(&rest), "won");
    int score = 0;
    ModeTally *tally = span_int(span_word(&rest), 0, INT_MAX, &score)
                           ? find_tally(&ledger->list, game, mode)
                           : NULL;
    if (tally != NULL) {
        tally->recent[tally->played++ % RECENT_SCORES_MAX] = score;
        tally->won += is_won;
        tally->best = max_int(tally->best, score);
        tally->last_played = ++ledger->games;
    }
}

/* A long game earns stars before it is finished. */
static void take_starred_mode(void *context, const Game *game, Span mode, Span rest) {
    (void)rest;
    find_tally(context, game, mode);
}

static int latest_first(const void *first, const void *second) {
    return compare_numbers(((const ModeTally *)second)->last_played,
                           ((const ModeTally *)first)->last_played);
}

TallyList profile_tallies(Store *store) {
    Ledger ledger = {0};
    profile_import(store);
    profile_log_read(store, LOG_GAMES, take_game, &ledger);
    profile_log_read(store, LOG_STARS, take_starred_mode, &ledger.list);
    sort(ledger.list.items, ledger.list.count, sizeof(ModeTally), latest_first);
    return ledger.list;
}
