#include "wend/store/seen.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "wend/store/clock.h"
#include "wend/store/daily.h"
#include "wend/store/save.h"

/* Only its own terminal can mark a game that is open, so the others leave it this empty file. */
static Path notice_path(const Store *store, const Game *game, const char *daily, uint64_t seed) {
    char name[64];
    if (daily[0] != '\0') {
        snprintf(name, sizeof name, "%s-%s.seen", daily, game->name);
    } else {
        snprintf(name, sizeof name, "%" PRIu64 "-%s.seen", seed, game->name);
    }
    return path_join(store->tried.text, name);
}

static void leave_notice(const Store *store, const Game *game, const char *daily, uint64_t seed) {
    file_create(notice_path(store, game, daily, seed).text, span_of(""));
}

static void mark_save(Store *store, const SavedGame *saved) {
    Match *match = NULL;
    Error unused = {0};
    Save *save = save_resume(store, saved->file, &match, &unused);
    if (save == NULL) {
        leave_notice(store, saved->summary.game, saved->summary.daily, saved->summary.seed);
        return;
    }
    match_mark(match, MARK_SEEN);
    save_put_down(save, match);
    save_close(save);
    match_free(match);
}

void seen_note(Store *store, const Setup *setup, int seeds) {
    if (daily_note_shown(store, setup, seeds)) { /* its first try may be open, with no save yet */
        leave_notice(store, setup->game, date_today_utc().text, 0);
    }
    SaveList list = saves_list(store);
    for (int i = 0; i < list.count; i++) {
        const Summary *saved = &list.items[i].summary;
        if (saved->game->options == setup->game->options &&
            saved->seed - setup->seed < (uint64_t)seeds && saved->result.marks == 0 &&
            saved->result.outcome == UNFINISHED) {
            mark_save(store, &list.items[i]);
        }
    }
    free(list.items);
}

bool seen_elsewhere(const Store *store, const Setup *setup) {
    Path notice = notice_path(store, setup->game, setup->daily, setup->seed);
    return access(notice.text, F_OK) == 0 && unlink(notice.text) == 0;
}
