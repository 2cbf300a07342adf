#include "common/lab_process/environment.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "core/base/text.h"

int64_t lab_threads;

const Setting lab_thread_settings[] = {
    {
        .name = "lab-threads",
        .placeholder = "N",
        .help = "How many threads a lab may use on the cpu back end; it changes no built-in "
                "lab's result",
        .fallback = "2",
        .integer = &lab_threads,
        .minimum = 1,
        .maximum = 16,
    },
    {0},
};

static bool name_has(const char *entry, const char *word) {
    const char *found = strstr(entry, word);
    return found != NULL && found < strchrnul(entry, '=');
}

static bool holds_token(const char *entry) {
    for (const char *at = entry; (at = strstr(at, "assay_")) != NULL; at++) {
        if (strspn(at + strlen("assay_"), "0123456789abcdef") >= 16) {
            return true;
        }
    }
    return false;
}

/* Other variables pass, since a script may need any of them: PYTHONPATH, HF_HOME, a proxy. */
static bool is_secret(const char *entry) {
    static const char *const words[] = {"TOKEN", "SECRET", "PASSWORD", "DATABASE"};
    static const char *const prefixes[] = {"PG", "POSTGRES_", "DATABASE_URL",
                                           "CREDENTIALS_DIRECTORY="};
    bool found = holds_token(entry) || strstr(entry, "=postgres://") != NULL ||
                 strstr(entry, "=postgresql://") != NULL;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        found = found || (text_starts_with(entry, "ASSAY_") && name_has(entry, words[i]));
    }
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        found = found || text_starts_with(entry, prefixes[i]);
    }
    return found;
}

static Strings withhold(Arena *arena, bool all_settings) {
    Strings changes = {0};
    for (char **entry = environ; *entry != NULL; entry++) {
        if (is_secret(*entry) || (all_settings && text_starts_with(*entry, "ASSAY_"))) {
            strings_add(arena, &changes, arena_copy_bytes(arena, *entry, strcspn(*entry, "=")));
        }
    }
    strings_add(arena, &changes, arena_printf(arena, "ASSAY_LAB_THREADS=%" PRId64, lab_threads));
    return changes;
}

Strings lab_environment_for_assay_lab(Arena *arena) {
    Strings changes = withhold(arena, false);
    strings_add(arena, &changes, "ASSAY_LABS_DIR"); /* the runner starts plug-ins itself */
    return changes;
}

/* CUDA numbers the cards within CUDA_VISIBLE_DEVICES, if that is set. */
static const char *chosen_card(Arena *arena, int64_t device) {
    const char *visible = getenv("CUDA_VISIBLE_DEVICES");
    if (visible == NULL) {
        return arena_printf(arena, "%" PRId64, device);
    }
    char *rest = arena_copy(arena, visible);
    for (; device > 0 && rest != NULL; device--) {
        strsep(&rest, ",");
    }
    return rest != NULL ? strsep(&rest, ",") : "";
}

Strings lab_environment_for_plug_in(Arena *arena, const LabPlace *place) {
    Strings changes = withhold(arena, true);
    const char *const told[] = {
        arena_printf(arena, "ASSAY_BACKEND=%s", place->backend),
        arena_printf(arena, "ASSAY_DEVICE_MEMORY_MB=%" PRId64, place->device_memory_mb),
        /* It sees only its own card, so a script that just says "cuda" uses the right one. */
        arena_printf(arena, "CUDA_VISIBLE_DEVICES=%s",
                     text_equal(place->backend, "cuda") ? chosen_card(arena, place->device) : ""),
        "ASSAY_DEVICE=0", "PYTHONUNBUFFERED=1", /* or its progress would arrive only at the end */
    };
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        strings_add(arena, &changes, told[i]);
    }
    if (getenv("OMP_NUM_THREADS") == NULL) {
        strings_add(arena, &changes, arena_printf(arena, "OMP_NUM_THREADS=%" PRId64, lab_threads));
    }
    return changes;
}

void lab_environment_hide_secrets(void) {
    /* This shuts the same user out of our memory and our descriptors, though not root. */
    prctl(PR_SET_DUMPABLE, 0);
    static bool is_hidden;
    if (is_hidden) {
        return;
    }
    is_hidden = true;
    /* /proc/PID/environ shows the strings that the process began with, wherever environ points. */
    for (char **entry = environ; *entry != NULL; entry++) {
        if (is_secret(*entry)) {
            char *original = *entry;
            *entry = memory_require(strdup(original));
            explicit_bzero(original, strlen(original));
        }
    }
}
