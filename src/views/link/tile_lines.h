/* The lines of a tile set as columns, however a person, a spreadsheet or a program wrote them. */
#ifndef WEND_VIEWS_LINK_TILE_LINES_H
#define WEND_VIEWS_LINK_TILE_LINES_H

#include "wend/base/reader.h"

typedef struct {
    Span name, glyphs, colours, parts;
} TileColumns;

/* Takes a line as it stands in the file. */
TileColumns tile_columns(Span line);

/* Whether the line last read holds nothing but names, such as "['Mars', 'Venus']". */
bool is_list_of_names(const Reader *reader, bool is_only_line);

/* Cuts the next name off such a line. It is empty when none is left. */
Span cut_listed_name(Span *line);

#endif
