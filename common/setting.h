/* Settings and flags. One table row gives a flag, its ASSAY_* variable, its check and its help. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "core/base/error.h"
#include "core/base/list.h"

/* A table is an array that ends with a zeroed row. Exactly one target is set in each row. */
typedef struct {
    const char *name;        /* "lease-seconds" is --lease-seconds and ASSAY_LEASE_SECONDS */
    const char *placeholder; /* the value's name in help text */
    const char *help;
    const char *fallback; /* the default, as a user would write it */
    bool flag_only;       /* it says what to do this once, so no variable stands for it */
    bool secret;          /* ASSAY_NAME_FILE may name a file that holds the value */

    const char **text;
    const char *const *choices; /* NULL-terminated; limits `text` */
    /* Limits `text` in some other way. It may store the value in a tidier form. */
    bool (*check)(Arena *arena, const char **value, Error *error);
    int64_t *integer;
    int64_t minimum;
    int64_t maximum;
    bool *toggle;      /* on or off; a bare flag means on */
    bool *was_given;   /* with `toggle`, where leaving it out is neither on nor off */
    Strings *repeated; /* the flag may be given many times */
} Setting;

/* Stores the default, then the variable's value if that is set. */
bool setting_load(Arena *arena, const Setting *setting, Error *error);

/* Stores `value`. The error says what is allowed, but not the setting's name. */
bool setting_store(Arena *arena, const Setting *setting, const char *value, Error *error);

/* A `check` for a site's address, such as https://example.org:8443. Drops a final slash. */
bool setting_check_origin(Arena *arena, const char **value, Error *error);

/* `check`s for paths. A file to read or run must be there; the others may be yet to make. */
bool setting_check_readable(Arena *arena, const char **value, Error *error);
bool setting_check_runnable(Arena *arena, const char **value, Error *error);
bool setting_check_writable(Arena *arena, const char **value, Error *error);
bool setting_check_folder(Arena *arena, const char **value, Error *error);

/* A `check` for a name that people will read. */
bool setting_check_name(Arena *arena, const char **value, Error *error);

void setting_print_help(Arena *arena, const Setting *setting, FILE *output);
