#include <unistd.h>

#include "fuzz/fuzz.h"
#include "wend/screens/score_table.h"

static void fuzz(Store *store, Span text, Error *error) {
    (void)error;
    put_file(path_join(store->scores.text, "f.wend").text, text);
    TableList tables = {0};
    scores_find_tables(store, TABLES_CURRENT, &tables);
    scores_find_tables(store, TABLES_PAST, &tables);
    for (const ScoreTable *table = tables.items;
         table != NULL && table < tables.items + tables.count; table++) {
        ScoreList scores = scores_rank(table);
        summary_title(&table->sample);
        for (int i = 0; i < scores.count; i++) {
            Label line = score_table_line(store, table, scores.items[i], i + 1, false);
            require(text_is_printable(span_of(line.text)));
            unlink(score_path(table->folder.text, scores.items[i]).text);
        }
        rmdir(table->folder.text);
        rmdir(path_parent(table->folder.text).text);
        free(scores.items);
    }
    free(tables.items);
    unlink(path_join(store->scores.text, "f.wend.damaged").text);
}
