/* What a statement found, read by column name. A row that is not there reads as all nulls. */
#pragma once

#include <jansson.h>
#include <libpq-fe.h>
#include <stdint.h>

#include "core/base/list.h"

typedef struct Db Db;

typedef struct {
    Db *db;
    Arena *arena; /* owns the result, and whatever is read from it */
    const PGresult *result;
    size_t count;
} Rows;

typedef struct {
    Rows rows;
    int index;
    bool found;
} Row;

/* The names of the columns, which are known even if there is no row. */
Strings rows_columns(Rows rows);

Row rows_at(Rows rows, size_t index);

/* A null reads as NULL, 0 or false. Naming a column that the statement lacks fails the db_work,
 * and reads as empty text until that is reported. */
const char *row_text(Row row, const char *column);
int64_t row_integer(Row row, const char *column);
double row_real(Row row, const char *column);
bool row_boolean(Row row, const char *column);
json_t *row_json(Row row, const char *column);
Strings row_strings(Row row, const char *column); /* from a JSON array */

/* A column as the API spells its type: a bigint or a uuid is a string, and a timestamp is RFC 3339.
 * A new reference. */
json_t *row_value(Row row, const char *column);

/* Likewise the whole row, less the columns whose names start with '_'. */
json_t *row_to_json(Row row);
json_t *rows_to_json(Rows rows); /* an array of those */
