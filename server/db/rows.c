#include "server/db/rows.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/json.h"
#include "server/db/db.h"

/* From the pg_type catalogue, where they are fixed. */
enum {
    TYPE_BOOLEAN = 16,
    TYPE_INTEGER = 23,
    TYPE_JSON = 114,
    TYPE_REAL = 700,
    TYPE_DOUBLE = 701,
    TYPE_TIMESTAMP = 1184,
    TYPE_JSONB = 3802,
};

Strings rows_columns(Rows rows) {
    Strings names = {0};
    for (int column = 0; column < PQnfields(rows.result); column++) {
        strings_add(rows.arena, &names, PQfname(rows.result, column));
    }
    return names;
}

Row rows_at(Rows rows, size_t index) {
    return (Row){.rows = rows, .index = (int)index, .found = index < rows.count};
}

static const char *value_at(Row row, int column) {
    return PQgetisnull(row.rows.result, row.index, column)
               ? NULL
               : PQgetvalue(row.rows.result, row.index, column);
}

/* -1 if there is none. Not PQfnumber, which copies the name to fold its case. */
static int column_number(const PGresult *result, const char *column) {
    for (int number = 0, count = PQnfields(result); number < count; number++) {
        const char *name = PQfname(result, number);
        if (name[0] == column[0] && strcmp(name, column) == 0) {
            return number;
        }
    }
    return -1;
}

const char *row_text(Row row, const char *column) {
    if (!row.found) {
        return NULL;
    }
    int number = column_number(row.rows.result, column);
    if (number < 0) {
        db_fault(row.rows.db, "a statement lacks the column", column);
        return ""; /* the caller may know that the column is never null */
    }
    return value_at(row, number);
}

int64_t row_integer(Row row, const char *column) {
    const char *text = row_text(row, column);
    return text != NULL ? strtoll(text, NULL, 10) : 0;
}

double row_real(Row row, const char *column) {
    const char *text = row_text(row, column);
    return text != NULL ? strtod(text, NULL) : 0;
}

bool row_boolean(Row row, const char *column) {
    const char *text = row_text(row, column);
    return text != NULL && text[0] == 't';
}

json_t *row_json(Row row, const char *column) {
    const char *text = row_text(row, column);
    return text != NULL ? arena_json(row.rows.arena, json_loads(text, JSON_DECODE_ANY, NULL))
                        : NULL;
}

Strings row_strings(Row row, const char *column) {
    return json_to_strings(row.rows.arena, row_json(row, column));
}

/* The session prints "2026-01-31 09:30:00.25+00". */
static json_t *timestamp_to_json(const char *text) {
    const char *time = text + strcspn(text, " ") + 1;
    return json_sprintf("%.*sT%.*sZ", (int)(time - 1 - text), text, (int)strcspn(time, "+"), time);
}

static json_t *value_to_json(const char *text, Oid type) {
    if (text == NULL) {
        return json_null();
    }
    switch (type) {
    case TYPE_BOOLEAN:
        return json_boolean(text[0] == 't');
    case TYPE_INTEGER:
        return json_integer(strtoll(text, NULL, 10));
    case TYPE_REAL:
    case TYPE_DOUBLE:
        return json_from_measurement(strtod(text, NULL));
    case TYPE_JSON:
    case TYPE_JSONB:
        return json_loads(text, JSON_DECODE_ANY, NULL);
    case TYPE_TIMESTAMP:
        return timestamp_to_json(text);
    default:
        return json_from_text(text);
    }
}

json_t *row_value(Row row, const char *column) {
    const char *text = row_text(row, column);
    return text != NULL ? value_to_json(text, PQftype(row.rows.result,
                                                      column_number(row.rows.result, column)))
                        : json_null();
}

json_t *row_to_json(Row row) {
    json_t *object = json_object();
    for (int column = 0; row.found && column < PQnfields(row.rows.result); column++) {
        const char *name = PQfname(row.rows.result, column);
        if (name[0] != '_') {
            json_object_set_new(
                object, name,
                value_to_json(value_at(row, column), PQftype(row.rows.result, column)));
        }
    }
    return object;
}

json_t *rows_to_json(Rows rows) {
    json_t *array = json_array();
    for (size_t i = 0; i < rows.count; i++) {
        json_array_append_new(array, row_to_json(rows_at(rows, i)));
    }
    return array;
}
