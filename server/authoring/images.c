#include "server/authoring/images.h"

#include <sodium.h>
#include <string.h>

#include "core/bank/images.h"
#include "core/bank/limits.h"
#include "server/authoring/routes.h"
#include "server/http/problem.h"
#include "server/http/request.h"
#include "server/rules/audit.h"

STATEMENT(insert_image, "insert into images (id, media_type, bytes) "
                        "values ($1, $2, decode($3, 'hex')) on conflict do nothing");

STATEMENT(find_image, "select media_type, encode(bytes, 'hex') as hex from images where id = $1");

void images_store(Db *db, const Image *image) {
    Arena *outer = db_swap_arena(db, arena_create());
    size_t size = 2 * image->length + 1;
    db_run(db, &insert_image, image->id, image->media_type,
           sodium_bin2hex(arena_alloc(db_arena(db), size, 1), size,
                          (const unsigned char *)image->bytes, image->length));
    arena_destroy(db_swap_arena(db, outer));
}

static Reply add_image(Request *request) {
    Bank bank = {0};
    Error error;
    const char *id = images_add(request->arena, &bank, buffer_text(&request->body),
                                request->body.length, &error);
    if (id == NULL) {
        return problem_in_field(request, "body", error.message);
    }
    images_store(request->db, images_find(&bank, id));
    audit_record(request->db, request->caller.user_id, "add_image", id, NULL);
    return reply_json(request, 201, json_pack("{s:s}", "id", id));
}

static Reply get_image(Request *request) {
    Row image = db_row(request->db, &find_image, request->path_values[0]);
    if (!image.found) {
        return problem(request, PROBLEM_NOT_FOUND, "There is no image with that id.");
    }
    const char *hex = row_text(image, "hex");
    size_t length = strlen(hex) / 2;
    unsigned char *bytes = arena_alloc(request->arena, length, 1);
    sodium_hex2bin(bytes, length, hex, 2 * length, NULL, NULL, NULL);
    Reply reply = {200, row_text(image, "media_type"), (const char *)bytes, length,
                   .cache_control = "private, max-age=31536000, immutable"};
    /* An SVG that is opened by itself is a document, and could otherwise run script here. */
    reply_add_header(request, &reply, "Content-Security-Policy",
                     "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    return reply;
}

const Route image_routes[] = {
    {"GET", "/api/v1/images/{id}", VISITORS, .handle = get_image},
    {"POST", "/api/v1/admin/images", AUTHORS, add_image, .body_limit = BANK_MAX_IMAGE_BYTES},
    {0},
};
