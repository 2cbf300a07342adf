/* The server's settings. Written once at start, then read from any thread. */
#pragma once

#include "common/setting.h"

typedef struct {
    const char *database_url;
    const char *host;
    int64_t port;
    const char *public_url; /* NULL if unknown; ends in no slash */
    const char *trusted_proxies;
    int64_t database_threads;
    int64_t password_threads;
    int64_t max_connections;
    int64_t patience_seconds;
    int64_t lease_seconds;
    int64_t guest_days;
    int64_t job_days;
    bool rate_limits;
    bool secure_cookies;
    bool starter_bank;
    /* Only what this start was told to store. What holds is in privacy.h. */
    bool sets_privacy;
    bool makes_private;
} ServerSettings;

extern ServerSettings server_settings;

extern const Setting database_settings[];
extern const Setting address_settings[];
extern const Setting serving_settings[];
