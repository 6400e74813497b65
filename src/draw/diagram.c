#include "wend/draw/diagram.h"

#include "wend/draw/chrome.h"

enum { PANEL_WIDTH_MIN = 18, PANEL_PITCH = PANEL_ROWS + 2 };

static Role role_of(wchar_t glyph, Role otherwise) {
    if (wcschr(L"[A]", glyph) != NULL) {
        return ROLE_PICK;
    }
    if (wcschr(L"░▓", glyph) != NULL) {
        return ROLE_STONE;
    }
    return glyph == L'●' ? ROLE_WARNING : otherwise;
}

static void draw_panel(Canvas *canvas, Rect area, const Panel *panel) {
    for (int y = 0; y < PANEL_ROWS; y++) {
        int x = area.x + (area.width - (int)wcslen(panel->rows[0])) / 2;
        for (const wchar_t *glyph = panel->rows[y]; *glyph != L'\0'; glyph++) {
            x = canvas_put(canvas, x, area.y + y,
                           canvas_style(canvas, role_of(*glyph, panel->role)), *glyph);
        }
    }
    draw_centred(canvas, area, area.y + PANEL_ROWS, panel->role, panel->caption);
}

int draw_diagram(Canvas *canvas, Rect area, const Diagram *diagram) {
    int across = area.width >= diagram->count * PANEL_WIDTH_MIN ? diagram->count : 2;
    int width = area.width / across;
    for (int i = 0; i < diagram->count; i++) {
        Rect place = {area.x + i % across * width, area.y + i / across * PANEL_PITCH, width, 0};
        draw_panel(canvas, place, &diagram->panels[i]);
    }
    return (diagram->count + across - 1) / across * PANEL_PITCH - 1;
}
