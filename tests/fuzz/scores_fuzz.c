#include <unistd.h>

#include "fuzz/fuzz.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"
#include "wend/store/scores.h"

static void fuzz(Store *store, Span text, Error *error) {
    (void)error;
    put_file(path_join(store->scores.text, "f.wend").text, text);
    Shelf shelf = scores_list(store);
    for (int i = 0; i < shelf.count; i++) {
        require(text_is_printable(span_of(score_table_line(&shelf.items[i], i + 1).text)));
        summary_title(&shelf.items[i]);
    }
    free(shelf.items);
    unlink(path_join(store->scores.text, "f.wend.damaged").text);
}
