#include "wend/store/newcomer.h"

#include <stdlib.h>

#include "wend/store/save_list.h"
#include "wend/store/scores.h"

/* An empty file beside the folder of saves. */
static Path taught_path(const Store *store) {
    return path_join(path_parent(store->saves.text).text, "taught");
}

/* At home every score is the player's own, under whatever name. */
static bool has_score(Store *store, TableAge age, const char *player) {
    TableList tables = {0};
    scores_find_tables(store, age, &tables);
    bool is_found = tables.count > 0 && !store_is_hosted(store);
    for (int i = 0; i < tables.count && !is_found; i++) {
        ScoreList scores = score_folder_read(tables.items[i].folder.text);
        for (int j = 0; j < scores.count; j++) {
            is_found |= scores.items[j].player == player_hash(player);
        }
        free(scores.items);
    }
    free(tables.items);
    return is_found;
}

/* If this cannot be written, the lesson merely comes again. */
static void note_taught(const Store *store) {
    Path path = taught_path(store);
    folder_make(path_parent(path.text).text);
    file_replace(path.text, span_of(""));
}

/* An old hand is noted too, so that the tables are searched only once. */
bool newcomer_take_lesson(Store *store, const char *player) {
    if (file_modified(taught_path(store).text) >= 0) {
        return false;
    }
    note_taught(store);
    SaveList saves = saves_find(store);
    free(saves.items);
    return saves.count == 0 && !has_score(store, TABLES_CURRENT, player) &&
           !has_score(store, TABLES_PAST, player);
}
