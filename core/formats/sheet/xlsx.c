#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/archive.h"
#include "core/formats/package_path.h"
#include "core/formats/sheet/sheet.h"
#include "core/formats/sheet/table.h"
#include "core/formats/sheet/xlsx_cells.h"
#include "core/formats/sheet/xlsx_losses.h"

#define WORKBOOK_PATH "xl/workbook.xml"
#define RELATIONS_PATH "xl/_rels/workbook.xml.rels"

typedef struct {
    Draft draft;
    const InputFile *file;
    Archive *archive;
    XlsxShared shared;
    json_t *paths;     /* of the workbook's parts, by id */
    json_t *read;      /* a set of the paths of the sheets and their parts */
    size_t text_bytes; /* a shared string counts each time that it is used */
    Row row;
    Guess guess;

    Arena *scratch; /* owns the parts that are being read */

    /* Of the sheet being read. */
    Table table;
    Tally number_formats;
    json_t *address_cells; /* see XlsxSheet */
} Workbook;

/* What is left of the part without its records, or NULL after reporting why not. */
static const xmlNode *read_records(const Workbook *book, const char *path, XmlRecords records) {
    Arena *unpacked = arena_create();
    InputFile part = archive_read_text(book->archive, unpacked, path);
    const xmlNode *root = part.bytes != NULL ? xml_parse_records(book->scratch, &part, records,
                                                                 book->draft.diagnostics)
                                             : NULL;
    arena_destroy(unpacked);
    return root;
}

static const xmlNode *read_part(const Workbook *book, const char *path) {
    return read_records(book, path, (XmlRecords){0});
}

static void release_parts(Workbook *book) {
    arena_destroy(book->scratch);
    book->scratch = arena_create();
}

static void take_string(const xmlNode *item, void *context) {
    Workbook *book = context;
    xlsx_add_string(book->draft.arena, item, &book->shared);
}

static void read_relations(Workbook *book) {
    Arena *arena = book->draft.arena;
    const char *strings = NULL;
    const char *styles = NULL;
    XML_EACH(relation, read_part(book, RELATIONS_PATH), "Relationship") {
        const char *target = xml_attribute(relation, "Target");
        const char *type = xml_attribute(relation, "Type");
        if (target == NULL || type == NULL) {
            continue;
        }
        const char *path = *target == '/' ? target + 1 : arena_printf(arena, "xl/%s", target);
        strings = text_ends_with(type, "/sharedStrings") ? path : strings;
        styles = text_ends_with(type, "/styles") ? path : styles;
        json_object_set_new(book->paths, xml_attribute(relation, "Id"), json_string(path));
    }
    if (strings != NULL) {
        read_records(book, strings, (XmlRecords){"si", 1, take_string, book});
    }
    xlsx_read_styles(arena, styles != NULL ? read_part(book, styles) : NULL, &book->shared);
}

/* The column from 1 of a reference such as AB12. Without one, a cell follows the last. */
static size_t column_of(const char *reference, size_t last) {
    size_t column = 0;
    while (reference != NULL && isupper((unsigned char)*reference) && column <= SHEET_MAX_COLUMNS) {
        column = column * 26 + (size_t)(*reference++ - 'A' + 1);
    }
    return column > 0 ? column : last + 1;
}

/* Into `book->row`. Fails after reporting a cell that cannot be read. */
static bool read_row(Workbook *book, Table *table, const xmlNode *node) {
    Arena *arena = book->draft.arena;
    Row *row = &book->row;
    row->cells.count = 0;
    bool is_whole = true;
    size_t column = 0;
    XML_EACH(child, node, "c") {
        if (book->text_bytes > BANK_MAX_FILE_BYTES) {
            return false;
        }
        column = column_of(xml_attribute(child, "r"), column);
        Cell cell = {.line = row->line};
        const char *fault = xlsx_read_cell(arena, &book->shared, child, &cell);
        if (*cell.text != '\0' && column > SHEET_MAX_COLUMNS) {
            fault = "text beyond the last column that Assay reads";
        }
        if (fault != NULL && table->has_header) {
            diagnostics_error(table->draft.diagnostics, draft_at(&table->draft, row->line),
                              "column %zu holds %s", column, fault);
            is_whole = false;
        }
        if (cell.is_shown_otherwise && table->has_header) {
            tally_add(&book->number_formats, row->line);
        }
        if (strstr(cell.text, "://") != NULL) {
            json_object_set_new(book->address_cells, xml_attribute(child, "r"), json_true());
        }
        book->text_bytes += strlen(cell.text);
        if (fault == NULL && *cell.text != '\0') {
            while (row->cells.count < column) {
                *LIST_PUSH(arena, row->cells) = (Cell){.text = "", .line = row->line};
            }
            row->cells.items[column - 1] = cell;
        }
    }
    return is_whole;
}

/* The root of a part that belongs to one sheet, such as its "/drawing", or NULL. */
static const xmlNode *read_related(Workbook *book, const char *sheet_path, const xmlNode *relations,
                                   const char *wanted) {
    XML_EACH(relation, relations, "Relationship") {
        const char *target = xml_attribute(relation, "Target");
        const char *type = xml_attribute(relation, "Type");
        if (target == NULL || type == NULL || !text_ends_with(type, wanted)) {
            continue;
        }
        const char *path =
            package_path_resolve(book->draft.arena, *target == '/' ? "" : sheet_path, target);
        if (archive_has(book->archive, path) && json_object_get(book->read, path) == NULL) {
            json_object_set_new(book->read, path, json_true());
            return read_part(book, path);
        }
    }
    return NULL;
}

static void report_losses(Workbook *book, const Table *table, const char *path,
                          const xmlNode *root) {
    Arena *arena = book->draft.arena;
    const char *slash = strrchr(path, '/');
    const char *relations_path = package_path_resolve(
        arena, path, arena_printf(arena, "_rels/%s.rels", slash != NULL ? slash + 1 : path));
    const xmlNode *relations =
        archive_has(book->archive, relations_path) ? read_part(book, relations_path) : NULL;
    XlsxSheet sheet = {
        .root = root,
        .drawing = read_related(book, path, relations, "/drawing"),
        .comments = read_related(book, path, relations, "/comments"),
        .address_cells = book->address_cells,
        .header_line = table->header_line,
    };
    xlsx_losses_report(&table->draft, &sheet);
    tally_report(&table->draft, book->number_formats, "number format",
                 " with rounding, a unit or a fraction",
                 "the full value is read, so type the cell as text to keep its look");
}

/* A row's number stands for its line. */
static void take_row(const xmlNode *node, void *context) {
    Workbook *book = context;
    const char *given = xml_attribute(node, "r");
    int64_t number = 0;
    bool is_given = given != NULL && text_to_integer(given, &number);
    book->row.line =
        is_given && number > 0 && number < INT_MAX / 2 ? (int)number : book->row.line + 1;
    if (read_row(book, &book->table, node)) {
        table_add_row(&book->table, &book->row);
    }
}

/* Says whether the sheet has a header. */
static bool read_sheet(Workbook *book, const char *path, const char *name) {
    Table *table = &book->table;
    *table = (Table){.draft = book->draft, .file = book->file, .has_grid = true};
    table->draft.location.file = name;
    book->row.line = 0;
    book->number_formats = (Tally){0};
    json_object_clear(book->address_cells);
    size_t before = book->draft.bank->questions.count;
    const xmlNode *root = read_records(book, path, (XmlRecords){"row", 2, take_row, book});
    if (root == NULL) {
        book->draft.bank->questions.count = before;
        return table->has_header;
    }
    table_finish(table);
    if (table->has_header) {
        report_losses(book, table, path, root);
    } else if (table->guess.filled > book->guess.filled) {
        book->guess = table->guess;
    }
    if (!table->has_header && table->title_rows > 0) {
        diagnostics_warn(table->draft.diagnostics, draft_at(&table->draft, 1),
                         "this sheet has no header, and was left out");
    }
    return table->has_header;
}

static void read_sheets(Workbook *book, const xmlNode *sheets) {
    Draft *draft = &book->draft;
    bool has_several = xml_next(xml_child(sheets, "sheet"), "sheet") != NULL;
    bool has_header = false;
    XML_EACH(sheet, sheets, "sheet") {
        const char *title = xml_attribute(sheet, "name");
        const char *name = has_several && title != NULL
                               ? arena_printf(draft->arena, "%s[%s]", draft->location.file, title)
                               : draft->location.file;
        const char *path = json_member_text(book->paths, xml_attribute(sheet, "id"));
        if (path == NULL || json_object_get(book->read, path) != NULL) {
            diagnostics_error(draft->diagnostics, (Location){name, 1},
                              "the workbook is damaged: this sheet has no part of its own");
            continue;
        }
        json_object_set_new(book->read, path, json_true());
        release_parts(book);
        has_header |= read_sheet(book, path, name);
    }
    if (book->text_bytes > BANK_MAX_FILE_BYTES) {
        diagnostics_error(draft->diagnostics, draft_at(draft, 1),
                          "the workbook holds more than the limit of %d MB of text; split it",
                          BANK_MAX_FILE_BYTES / 1000000);
    } else if (!has_header) {
        table_report_no_header(draft->diagnostics, draft->location.file, &book->guess);
    }
}

static void read_xlsx(Arena *arena, const InputFile *file, Bank *bank, Diagnostics *diagnostics) {
    Workbook book = {
        .draft = {.arena = arena, .bank = bank, .diagnostics = diagnostics},
        .file = file,
        .archive = archive_open(arena, file, diagnostics),
        .scratch = arena, /* for the list of sheets, which is needed to the end */
        .paths = arena_json(arena, json_object()),
        .read = arena_json(arena, json_object()),
        .address_cells = arena_json(arena, json_object()),
    };
    book.draft.location.file = file->name;
    const xmlNode *root = book.archive != NULL ? read_part(&book, WORKBOOK_PATH) : NULL;
    if (root == NULL) {
        return;
    }
    const char *epoch = xml_attribute(xml_child(root, "workbookPr"), "date1904");
    book.shared.counts_from_1904 = epoch != NULL && cell_word_is(epoch, "1 true");
    book.scratch = arena_create();
    read_relations(&book);
    read_sheets(&book, xml_child(root, "sheets"));
    arena_destroy(book.scratch);
}

static bool detect(const InputFile *file) {
    return archive_file_has(file, WORKBOOK_PATH);
}

const Format format_xlsx = {
    .name = "xlsx",
    .title = "xlsx",
    .detect = detect,
    .read = read_xlsx,
    .is_binary = true,
};
