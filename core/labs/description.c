#include "core/labs/description.h"

#include <sodium.h>

#include "core/base/json.h"

/* A site and its runners may be of different releases, and must agree on a digest. So what the
 * API adds to a lab stays out of it, and a new field may be written only where it is given. */
static const char *const described_keys[] = {
    "name", "version", "title",        "question",        "params",
    "arms", "metrics", "time_limit_s", "memory_limit_mb", "requires",
};

json_t *lab_description_to_json(const Lab *lab) {
    json_t *served = lab_to_json(lab);
    json_t *description = json_object();
    for (size_t i = 0; i < COUNT_OF(described_keys); i++) {
        json_object_set(description, described_keys[i], json_object_get(served, described_keys[i]));
    }
    json_decref(served);
    for (size_t i = 0; i < lab->metric_count; i++) {
        if (lab->metrics[i].since_version != 0) {
            json_object_set_new(json_array_get(json_object_get(description, "metrics"), i),
                                "since_version", json_integer(lab->metrics[i].since_version));
        }
    }
    json_object_set_new(description, "oldest_version", json_integer(lab->oldest_version));
    json_t *keywords = json_put_array(description, "keywords");
    for (const char *const *word = lab->keywords; word != NULL && *word != NULL; word++) {
        json_array_append_new(keywords, json_string(*word));
    }
    json_put_text(description, "install", lab->install);
    return description;
}

const char *lab_hash(Arena *arena, const char *bytes, size_t length) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)bytes, length);
    size_t size = (2 * sizeof hash) + 1;
    return sodium_bin2hex(arena_alloc(arena, size, 1), size, hash, sizeof hash);
}

const char *lab_digest(Arena *arena, const Lab *lab) {
    Buffer text = {0};
    json_append_text(&text, arena_json(arena, lab_description_to_json(lab)),
                     JSON_COMPACT | JSON_SORT_KEYS);
    const char *digest = lab_hash(arena, text.data, text.length);
    buffer_free(&text);
    return digest;
}
