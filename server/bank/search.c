#include "server/bank/search.h"

#include "core/base/text.h"
#include "core/search/query.h"

/* A prefix is not stemmed: that would turn "poly" into "poli", and "ops" into "op". */
// clang-format off
STATEMENT(read_forms,
          "select case when is_prefix"
          "           then coalesce(nullif(phraseto_tsquery('simple', words)::text, '') || ':*', '')"
          "           else phraseto_tsquery('every_english_word', words)::text end as tsquery,"
          "       length(to_tsvector('english', words)) = 0 as is_common "
          "from unnest($1::text[], $2::boolean[]) with ordinality as form (words, is_prefix, place) "
          "order by place");
// clang-format on

const char *search_query(Db *db, const char *text) {
    Arena *arena = db_arena(db);
    if (text == NULL || *text_trim(arena, text) == '\0') {
        return NULL;
    }
    Search search = search_plan(arena, text);
    Strings words = {0};
    Strings are_prefixes = {0};
    LIST_EACH (form, search.forms) {
        strings_add(arena, &words, form->words);
        strings_add(arena, &are_prefixes, db_boolean(form->is_prefix));
    }
    Rows rows = db_rows(db, &read_forms, db_array(db, &words), db_array(db, &are_prefixes));
    if (rows.count != search.forms.count) {
        return ""; /* the statement failed */
    }
    for (size_t i = 0; i < rows.count; i++) {
        search.forms.items[i].tsquery = row_text(rows_at(rows, i), "tsquery");
        search.forms.items[i].is_common = row_boolean(rows_at(rows, i), "is_common");
    }
    return search_to_tsquery(arena, &search);
}
