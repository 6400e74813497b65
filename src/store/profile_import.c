#include <stdlib.h>
#include <string.h>

#include "store/profile_log.h"
#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/store/scores.h"

typedef struct {
    Score score;
    const ScoreTable *table;
} OwnScore;

typedef struct {
    OwnScore *items;
    size_t capacity;
    int count;
} OwnScores;

/* At home every score is the player's own, under whatever name. */
static void add_own_scores(const Store *store, const ScoreTable *table, OwnScores *own) {
    ScoreList scores = score_folder_read(table->folder.text);
    for (int i = 0; i < scores.count; i++) {
        if (!store_is_hosted(store) || scores.items[i].player == player_hash(store->player)) {
            OwnScore each = {scores.items[i], table};
            LIST_ADD(own, each);
        }
    }
    free(scores.items);
}

static int oldest_first(const void *first, const void *second) {
    return compare_numbers(((const OwnScore *)first)->score.time,
                           ((const OwnScore *)second)->score.time);
}

/* A header does not say how long each level took, so each that was cleared gets one star. */
static void write_facts(const Summary *game, uint32_t identity, Buffer logs[LOG_COUNT]) {
    Played played = {game->game, game->mode, game->daily};
    bool is_won = game->result.outcome == WON;
    write_game_line(&logs[LOG_GAMES], played, is_won, game->result.score, identity);
    if (game->daily[0] != '\0') {
        write_day_line(&logs[LOG_DAYS], played);
    }
    bool has_levels = game->result.level > 1 || game->first_level > 0;
    for (int level = max_int(1, game->first_level);
         has_levels && level < min_int(game->result.level, LEVELS_MAX) + is_won; level++) {
        Buffer line = {0};
        write_stars_line(&line, played, level, 1);
        if (strstr(buffer_text(&logs[LOG_STARS]), buffer_text(&line)) == NULL) {
            buffer_add(&logs[LOG_STARS], buffer_span(&line));
        }
        buffer_free(&line);
    }
}

/* Returns how many scores the player has. */
static int gather(Store *store, Buffer logs[LOG_COUNT]) {
    TableList tables = {0};
    OwnScores own = {0};
    scores_find_tables(store, TABLES_CURRENT, &tables);
    scores_find_tables(store, TABLES_PAST, &tables);
    for (int i = 0; i < tables.count; i++) {
        add_own_scores(store, &tables.items[i], &own);
    }
    sort(own.items, own.count, sizeof *own.items, oldest_first);
    for (int i = 0; i < own.count; i++) {
        OwnScore each = own.items[i];
        Summary game;
        if (summary_read(store, score_path(each.table->folder.text, each.score).text, &game) &&
            (game.result.marks & MARK_PILOT) == 0) {
            write_facts(&game, each.score.game, logs);
        }
    }
    free(own.items);
    free(tables.items);
    return own.count;
}

/* The log of games comes last and all at once, so a killed import is done again, and of two at the
 * same time only one counts. At home nothing is made for a player who has no score. */
bool profile_import(Store *store) {
    Path games = profile_log_path(store, LOG_GAMES);
    if (file_modified(games.text) >= 0) {
        return true;
    }
    Buffer logs[LOG_COUNT] = {0};
    bool has_scores = gather(store, logs) > 0;
    bool is_written = true;
    for (ProfileLog log = LOG_STARS; log < LOG_GAMES; log++) {
        is_written &= logs[log].length == 0 || profile_log_add(store, log, buffer_span(&logs[log]));
        buffer_free(&logs[log]);
    }
    if (is_written && (has_scores || store_is_hosted(store))) {
        file_create(games.text, buffer_span(&logs[LOG_GAMES]));
        is_written = file_sync(games.text) == 0;
    }
    buffer_free(&logs[LOG_GAMES]);
    return is_written;
}
