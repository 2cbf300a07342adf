/* The setting that assay-server and `assay up` share, and what each says of it as it starts. */
#pragma once

#include <stdbool.h>

/* A row for a table of settings. It has no default, since leaving it out must change nothing. */
#define PRIVACY_SETTING(is_private, is_given)                                                      \
    {                                                                                              \
        .name = "private-bank",                                                                    \
        .help = "Show nothing to those with no account, and let only the invited sign up. It is "  \
                "stored with the site. Default: as it was last set, and off for a new site.",      \
        .toggle = (is_private), .was_given = (is_given)                                            \
    }

static inline const char *privacy_describe(bool is_private) {
    return is_private ? "The bank is private: only its members can read it. It stays so until a "
                        "start with --private-bank off."
                      : "The bank is public: anyone who can reach it can read its questions and "
                        "keys. --private-bank on makes it private.";
}
