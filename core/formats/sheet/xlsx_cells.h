/* The text of a workbook's cells, as near as can be to what was typed. */
#pragma once

#include "core/formats/sheet/cells.h"
#include "core/formats/sheet/number_style.h"
#include "core/formats/xml.h"

/* What all the sheets of a workbook share. */
typedef struct {
    Strings strings;
    LIST(NumberStyle) styles;
    bool counts_from_1904;
} XlsxShared;

/* Takes the next <si> element of the shared strings. */
void xlsx_add_string(Arena *arena, const xmlNode *item, XlsxShared *shared);

/* `root` is NULL where the workbook has no styles. */
void xlsx_read_styles(Arena *arena, const xmlNode *root, XlsxShared *shared);

/* Fills in all of `cell` but its line from a <c> element. Returns what is wrong with it, or NULL.
 */
const char *xlsx_read_cell(Arena *arena, const XlsxShared *shared, const xmlNode *node, Cell *cell);
