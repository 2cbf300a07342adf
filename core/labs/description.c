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

/* A list's items by name, without what only pages use. A metric's arms become a set. */
static json_t *substance_of(Arena *arena, const json_t *list) {
    static const char *const words[] = {"title", "help", "unit", "choice_titles", "studies"};
    json_t *items = arena_json(arena, json_object());
    size_t index;
    json_t *item;
    json_array_foreach (list, index, item) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            json_object_del(item, words[i]);
        }
        Strings arms = json_to_strings(arena, json_object_get(item, "arms"));
        strings_sort(&arms);
        json_put_text(item, "arms", strings_join(arena, &arms, " "));
        json_object_set(items, json_member_text(item, "name"), item);
    }
    return items;
}

static const char *first_unmatched(json_t *items, const json_t *others) {
    const char *name;
    const json_t *item;
    json_object_foreach (items, name, item) {
        if (!json_equal(item, json_object_get(others, name))) {
            return name;
        }
    }
    return NULL;
}

const char *lab_first_change(Arena *arena, const Lab *old, const Lab *lab) {
    static const char *const lists[][2] = {
        {"params", "parameter"}, {"arms", "arm"}, {"metrics", "metric"}};
    const json_t *before = arena_json(arena, lab_description_to_json(old));
    const json_t *after = arena_json(arena, lab_description_to_json(lab));
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        json_t *was = substance_of(arena, json_object_get(before, lists[i][0]));
        json_t *is = substance_of(arena, json_object_get(after, lists[i][0]));
        const char *name = first_unmatched(is, was);
        name = name != NULL ? name : first_unmatched(was, is);
        if (name != NULL) {
            return arena_printf(arena, "the %s %s", lists[i][1], name);
        }
    }
    return old->requires_gpu != lab->requires_gpu ? "what it requires" : NULL;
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
