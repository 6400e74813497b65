#include "wend/screens/score_table.h"

#include <inttypes.h>
#include <stdlib.h>

#include "wend/engine/marks.h"

enum { COLUMNS = 7, NAME_WIDTH = 16 };

Label summary_title(const Summary *summary) {
    Label title = label("%s · %s", _(summary->game->title), _(summary->mode));
    if (summary->first_level > 0) {
        title = label(summary->has_one_level ? _("%s · level %d") : _("%s · from level %d"),
                      title.text, summary->first_level);
    }
    if (summary->daily[0] != '\0') {
        title = label("%s · %s %s", title.text, _("daily"), summary->daily);
    }
    for (Span changes = span_of(summary->changes); changes.length > 0;) {
        Span value = span_cut(&changes, ';');
        int index = options_find(summary->game->options, span_word(&value));
        if (index >= 0) {
            title = label("%s · %s %s", title.text, _(summary->game->options->options[index].label),
                          _(label("%.*s", SPAN_BRIEF(value)).text));
        }
    }
    return title;
}

/* Padded by display width, which printf knows nothing of. Negative widths align left. */
static Label line_of(const char *const cells[COLUMNS]) {
    static const int widths[COLUMNS] = {3, -NAME_WIDTH, 6, 8, -10, 9, 0};
    Buffer line = {0};
    for (int i = 0; i < COLUMNS && (cells[i][0] != '\0' || widths[i] != 0); i++) {
        int padding = max_int(0, abs(widths[i]) - text_width(cells[i]));
        buffer_printf(&line, "%s%*s", i > 0 ? "  " : "", widths[i] > 0 ? padding : 0, "");
        text_add_clean(&line, span_of(cells[i]));
        buffer_printf(&line, "%*s", widths[i] < 0 ? padding : 0, "");
    }
    Label made = label("%s", buffer_text(&line));
    buffer_free(&line);
    return made;
}

Label score_table_header(void) {
    return line_of(
        (const char *const[]){"#", _("Name"), _("Score"), _("Time"), _("Date"), _("Seed"), ""});
}

static Label cut_to_width(const char *text, int width) {
    Span rest = span_of(text);
    for (Span next = rest; next.length > 0 && (width -= wcwidth(text_next(&next))) >= 0;) {
        rest = next;
    }
    return label("%.*s", (int)(rest.start - text), text);
}

Label score_table_line(Store *store, const ScoreTable *table, Score score, int rank, bool secret) {
    Summary game;
    if (!summary_read(store, score_path(table->folder.text, score).text, &game)) {
        return label("%s", "");
    }
    Buffer remarks = {0};
    buffer_printf(&remarks, "%s%s", game.result.outcome == WON ? _("won") : "",
                  game.result.outcome == WON && game.result.marks != 0 ? " " : "");
    buffer_add(&remarks, span_of(game.result.marks != 0 ? "*" : ""));
    marks_write(game.result.marks, ",", translate, &remarks);
    Label line = line_of((const char *const[]){
        label("%d", rank).text, cut_to_width(game.player, NAME_WIDTH).text,
        label("%d", game.result.score).text, clock_label(game.result.clock).text, game.date,
        secret ? "-" : label("%" PRIu64, game.seed).text, buffer_text(&remarks)});
    buffer_free(&remarks);
    return line;
}
