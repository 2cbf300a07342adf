#include "server/jobs/site_labs.h"

#include "common/log.h"
#include "core/formats/lab_file/lab_file.h"

#define LOCK_KEY "hashtext('assay: plug-in labs')"

STATEMENT(share_lock, "select pg_advisory_xact_lock_shared(" LOCK_KEY ")");

STATEMENT(take_lock, "select pg_advisory_xact_lock(" LOCK_KEY ")");

STATEMENT(list_plug_ins, "select name, description from plug_in_labs "
                         "where not withdrawn and ($1::text is null or name = $1) order by name");

/* The built-in labs, and the plug-in of that name or else every one. */
static const Labs *read_labs(Db *db, const char *name) {
    Arena *arena = db_arena(db);
    Labs *labs = ARENA_NEW(arena, Labs);
    *labs = all_labs;
    Rows rows = db_rows(db, &list_plug_ins, name);
    for (size_t i = 0; i < rows.count; i++) {
        Row row = rows_at(rows, i);
        Error error;
        const Lab *lab = lab_file_from_json(arena, row_json(row, "description"), &error);
        if (lab != NULL) {
            *labs = labs_with(arena, labs, lab);
        } else {
            log_event(LOG_ERROR, "a plug-in's description cannot be read",
                      LOG_TEXT("lab", row_text(row, "name")), LOG_TEXT("cause", error.message));
        }
    }
    return labs;
}

const Labs *site_labs(Db *db) {
    return read_labs(db, NULL);
}

const Labs *site_labs_held(Db *db) {
    db_run(db, &share_lock);
    return site_labs(db);
}

const Lab *site_labs_find(Db *db, const char *name, Error *error) {
    const Lab *lab = lab_find(&all_labs, name, error);
    if (lab == NULL) {
        db_run(db, &share_lock);
        lab = lab_find(read_labs(db, name), name, error);
    }
    return lab != NULL ? lab : lab_find(site_labs(db), name, error);
}

void site_labs_lock(Db *db) {
    db_run(db, &take_lock);
}
