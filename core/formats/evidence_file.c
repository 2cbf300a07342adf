#include "core/formats/evidence_file.h"

#include <string.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/decode.h"
#include "core/formats/lab_file/lab_file.h"
#include "core/labs/result_check.h"

/* Every result states its version once, and within a string the quotes would be escaped. */
static size_t count_results_begun(const char *text) {
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, "\"lab_version\"")) != NULL; at++) {
        count++;
    }
    return count;
}

static void explain_bad_json(const InputFile *file, size_t stopped_at, Error *error) {
    size_t begun = count_results_begun(file->bytes);
    if (file->length == 0) {
        error_set(error, "it is empty");
    } else if (stopped_at < file->length || strchr(file->bytes, '{') == NULL) {
        error_wrap(error, "it is not JSON");
    } else if (begun == 0) {
        error_wrap(error, "it is truncated, before its first result ends");
    } else {
        error_wrap(error, "it is truncated, in or just after result %zu", begun);
    }
}

json_t *evidence_file_parse(Arena *arena, const char *bytes, size_t length, Error *error) {
    Diagnostics diagnostics = {.arena = arena};
    InputFile given = {.name = "evidence", .bytes = bytes, .length = length};
    Decoded text = decode_file(arena, &given, false, &diagnostics);
    LIST_EACH (item, diagnostics.list) {
        if (item->is_error) {
            error_set(error, "%s", item->message);
            return NULL;
        }
    }
    size_t stopped_at;
    json_t *file = json_parse_until(arena, text.file.bytes, text.file.length, &stopped_at, error);
    if (file == NULL) {
        explain_bad_json(&text.file, stopped_at, error);
        return NULL;
    }
    json_t *results = json_object_get(file, "results");
    if (!json_is_array(results)) {
        error_set(error, "it has no list of \"results\", as 'assay-lab record' writes");
        return NULL;
    }
    return results;
}

bool evidence_file_recognise(const char *bytes, size_t length) {
    Arena *arena = arena_create();
    const json_t *results = evidence_file_parse(arena, bytes, length, &(Error){0});
    bool has_result = json_object_get(json_array_get(results, 0), "lab_version") != NULL;
    arena_destroy(arena);
    return has_result;
}

/* A plug-in's versions are its author's to choose, so this says what to change. */
static bool check_plug_ins_version(const Lab *lab, const json_t *result, Error *error) {
    json_int_t version = json_member_integer(result, "lab_version");
    if (lab->digest == NULL || version < 1 || lab_knows_version(lab, version)) {
        return true;
    }
    return version > lab->version
               ? error_set(error,
                           "it is from version %lld, and the lab is at version %d here; publish "
                           "the newer one with 'assay labs add'",
                           version, lab->version)
               : error_set(error,
                           "it is from version %lld, and the lab takes none before version %d; "
                           "measure it again or, if it still fits, publish the lab with "
                           "'oldest_version: %lld'",
                           version, lab->oldest_version, version);
}

bool evidence_file_check_result(Arena *arena, const Labs *labs, const json_t *result,
                                Error *error) {
    if (!json_is_object(result)) {
        return error_set(error, "a result must be an object, not %s", json_type_name(result));
    }
    const Lab *lab = lab_file_find(labs, json_member_text(result, "lab"), error);
    if (lab == NULL || !check_plug_ins_version(lab, result, error)) {
        return false;
    }
    const json_t *given_seeds = json_object_get(result, "seeds");
    LabSeeds seeds;
    if (!lab_seeds_from_json(given_seeds, &seeds, error)) {
        return false;
    }
    const json_t *given_params = json_object_get(result, "params");
    const json_t *params = lab_resolve_params(arena, lab, given_params, error);
    if (params == NULL) {
        return error_wrap(error, "params");
    }
    if (given_seeds == NULL || json_object_size(given_params) != lab->param_count) {
        return error_set(error, "it must state its seeds and every one of its params");
    }
    return lab_result_check(lab, params, &seeds, result, error) &&
           (lab_result_date(result) != NULL ||
            error_set(error, "provenance: measured_at must be a time, as in 2026-11-30T09:00:00Z"));
}

bool evidence_file_check(Arena *arena, const Labs *labs, const json_t *results, Error *error) {
    size_t index;
    const json_t *result;
    json_array_foreach (results, index, result) {
        if (!evidence_file_check_result(arena, labs, result, error)) {
            const char *lab = json_member_text(result, "lab");
            return error_wrap(error, "result %zu of %zu (%.80s)", index + 1,
                              json_array_size(results), lab != NULL ? lab : "no lab");
        }
    }
    return true;
}
