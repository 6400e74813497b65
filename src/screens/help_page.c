#include "screens/help_page.h"

#include <ctype.h>

#include "screens/option_step.h"
#include "wend/views/view.h"

enum { KEY_WIDTH = 11, COLUMN_WIDTH = 36, KEYS_MAX = 1 + VIEW_KEYS_MAX + HELP_KEYS_MAX };

static int draw_mode(const HelpTopic *topic, App *app, Canvas *canvas, Rect area) {
    const Option *option = &topic->options.table->options[OPTION_MODE];
    const char *mode = topic->options.values[OPTION_MODE].text;
    const Intro *intro = registry_entry(app->store->games, topic->game)->view->intro;
    Label about;
    Buffer text = {0};
    catalogue_about(&app->store->catalogue, option->kind, mode, about.text, sizeof about.text);
    if (about.text[0] != '\0') {
        Label sentence = label(_("%s."), _(about.text));
        sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
        add_sentence(&text, sentence.text);
    }
    if (intro != NULL) {
        intro->explain(&topic->options, &text);
    }
    canvas_fit(canvas, area.x, area.y, KEY_WIDTH - 1, ROLE_ACCENT, value_title(option, mode).text);
    Rect beside = {area.x + KEY_WIDTH, area.y, area.width - KEY_WIDTH, 0};
    int height = draw_paragraph(canvas, beside, ROLE_TEXT, buffer_text(&text));
    buffer_free(&text);
    return max_int(1, height);
}

static int list_view_keys(const App *app, const View *view, KeyHint *hints) {
    Label moves = label("%s%s%s%s", app_key(app, ACTION_LEFT).text, app_key(app, ACTION_DOWN).text,
                        app_key(app, ACTION_UP).text, app_key(app, ACTION_RIGHT).text);
    bool usual_moves = app_keys(app)->values[ACTION_UP].origin == FROM_DEFAULT;
    int count = 0;
    hints[count++] = usual_moves
                         ? hint_literal(app->ascii ? "Arrows" : "←↑↓→", _("move (also hjkl, wasd)"))
                         : hint_literal(moves.text, _("move"));
    for (int i = 0; i < VIEW_KEYS_MAX && view->actions[i].meaning != NULL; i++) {
        hints[count++] = hint_for(app, view->actions[i].action, _(view->actions[i].meaning));
    }
    return count;
}

static int list_play_keys(const App *app, KeyHint *hints) {
    int count = 0;
    hints[count++] = hint_for(app, ACTION_PAUSE, _("pause"));
    hints[count++] = hint_for(app, ACTION_SETTINGS, _("settings"));
    hints[count++] = hint_for(app, ACTION_NEW, _("new game"));
    hints[count++] = hint_for(app, ACTION_RESTART, _("restart"));
    hints[count++] = hint_for(app, ACTION_QUIT, _("save and leave"));
    hints[count++] = hint_literal("Ctrl-C", _("save and exit"));
    hints[count++] = hint_literal("Ctrl-L", _("redraw"));
    if (app->hosting == NULL) {
        hints[count++] = hint_literal("Ctrl-Z", _("suspend"));
    }
    return count;
}

static int draw_key_table(const HelpTopic *topic, const App *app, Canvas *canvas, Rect area) {
    const View *view = registry_entry(app->store->games, topic->game)->view;
    KeyHint hints[KEYS_MAX];
    int count = topic->is_watched ? 0 : list_view_keys(app, view, hints);
    for (int i = 0; i < topic->key_count; i++) {
        hints[count++] = topic->keys[i];
    }
    if (topic->key_count == 0) {
        count += list_play_keys(app, &hints[count]);
    }
    int rows = area.width >= 2 * COLUMN_WIDTH ? (count + 1) / 2 : count;
    for (int i = 0; i < count; i++) {
        Point at = {area.x + (i < rows ? 0 : area.width - COLUMN_WIDTH), area.y + i % rows};
        canvas_fit(canvas, at.x, at.y, KEY_WIDTH - 1, ROLE_STRONG, hints[i].key.text);
        canvas_fit(canvas, at.x + KEY_WIDTH, at.y, COLUMN_WIDTH - KEY_WIDTH, ROLE_TEXT,
                   hints[i].meaning.text);
    }
    return rows;
}

int help_page_draw(const HelpTopic *topic, App *app, Canvas *canvas, Rect area) {
    const Registry *games = app->store->games;
    const View *view = registry_entry(games, topic->game)->view;
    const View *solo = games->entries[registry_index(games, topic->game)].view;
    Diagram diagram = solo->intro->illustrate(&topic->options);
    int top = area.y;
    int airy = area.height >= 24; /* there is room for a gap between paragraphs */
    area.y += draw_diagram(canvas, area, &diagram) + 1;
    for (const char *const *rule = view->rules; *rule != NULL; rule++) {
        area.y += draw_paragraph(canvas, area, ROLE_TEXT, _(*rule)) + (airy || rule[1] == NULL);
    }
    area.y += draw_mode(topic, app, canvas, area) + 1;
    return area.y + draw_key_table(topic, app, canvas, area) - top;
}
