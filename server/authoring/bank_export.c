#include "server/authoring/bank_export.h"

#include "server/bank/prompt.h"

STATEMENT(list_exams, "select json_strip_nulls(source) as item from exams order by id");

STATEMENT(list_sets, "select json_strip_nulls(source) as item from question_sets order by id");

STATEMENT(list_questions,
          "select json_strip_nulls(case q.status when 'published' then v.source"
          "    else (v.source::jsonb || jsonb_build_object('status', q.status))::json end) as item "
          "from " CURRENT_VERSIONS "order by q.id");

STATEMENT(list_images, "select json_build_object('id', id, 'type', media_type, 'data',"
                       "           translate(encode(bytes, 'base64'), E'\\n', '')) as item "
                       "from images where id in ("
                       "    select (regexp_matches(v.source::text, 'image:([0-9a-f]+)', 'g'))[1]"
                       "    from " CURRENT_VERSIONS ") order by id");

typedef struct {
    Download *file;
    const char *opening;
    bool has_items;
} Items;

static void write_item(Row row, void *context) {
    Items *items = context;
    download_write(items->file, items->has_items ? "," : items->opening);
    download_write(items->file, row_text(row, "item"));
    items->has_items = true;
}

/* Writes `opening` before the first, and says whether there was one. */
static bool write_items(Db *db, Download *file, const Statement *statement, const char *opening) {
    Items items = {file, opening, false};
    db_each_row(db, write_item, &items, statement);
    return items.has_items;
}

void bank_export(Db *db, Download *file) {
    db_begin_snapshot(db);
    download_write(file, "{\"exams\":[");
    write_items(db, file, &list_exams, "");
    download_write(file, "],\"sets\":[");
    write_items(db, file, &list_sets, "");
    download_write(file, "],\"questions\":[");
    write_items(db, file, &list_questions, "");
    write_items(db, file, &list_images, "],\"images\":["); /* a list that is left out if empty */
    download_write(file, "]}");
}
