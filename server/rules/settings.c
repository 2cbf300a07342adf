#include "server/rules/settings.h"

#include "common/privacy_setting.h"
#include "server/db/connection.h"
#include "server/http/origin.h"

ServerSettings server_settings;

static bool check_networks(Arena *arena, const char **value, Error *error) {
    return networks_parse(arena, *value, &(Networks){0}, error);
}

/* The error does not repeat it, as it may hold a password. */
static bool check_database_url(Arena *arena, const char **value, Error *error) {
    (void)arena;
    return connection_url_is_valid(*value) ||
           error_set(error,
                     "must be set to a URL such as postgresql://USER:PASSWORD@HOST/NAME, with "
                     "any / or @ in the password written as %%2F or %%40");
}

const Setting database_settings[] = {
    {.name = "database-url",
     .placeholder = "URL",
     .help = "The PostgreSQL database, as postgresql://USER:PASSWORD@HOST/NAME.",
     .secret = true,
     .check = check_database_url,
     .text = &server_settings.database_url},
    {0},
};

const Setting address_settings[] = {
    {.name = "public-url",
     .placeholder = "URL",
     .help = "Where browsers find the site, for links and the sitemap. With https:// it also turns "
             "secure cookies on.",
     .check = setting_check_origin,
     .text = &server_settings.public_url},
    {0},
};

const Setting serving_settings[] = {
    {.name = "host",
     .placeholder = "ADDR",
     .help = "The address to listen on.",
     .fallback = "127.0.0.1",
     .text = &server_settings.host},
    {.name = "port",
     .help = "The port to listen on.",
     .fallback = "8080",
     .integer = &server_settings.port,
     .minimum = 1,
     .maximum = 65535},
    {.name = "trusted-proxies",
     .placeholder = "LIST",
     .help = "Addresses or networks, with commas between, whose X-Forwarded-For, -Proto and -Host "
             "are believed.",
     .check = check_networks,
     .text = &server_settings.trusted_proxies},
    {.name = "database-threads",
     .help = "Threads that answer ordinary requests, each with a database connection.",
     .fallback = "8",
     .integer = &server_settings.database_threads,
     .minimum = 1,
     .maximum = 256},
    {.name = "password-threads",
     .help = "Threads that hash passwords. Each takes a core and 64 MiB while it works.",
     .fallback = "1",
     .integer = &server_settings.password_threads,
     .minimum = 1,
     .maximum = 64},
    {.name = "max-connections",
     .help = "How many clients may be connected at once.",
     .fallback = "4096",
     .integer = &server_settings.max_connections,
     .minimum = 16,
     .maximum = 1000000},
    {.name = "patience-seconds",
     .help = "How long a slow or idle client may keep the server waiting before it is dropped.",
     .fallback = "60",
     .integer = &server_settings.patience_seconds,
     .minimum = 5,
     .maximum = 3600},
    {.name = "lease-seconds",
     .help = "How long a runner may be silent before its job goes to another.",
     .fallback = "30",
     .integer = &server_settings.lease_seconds,
     .minimum = 3,
     .maximum = 3600},
    {.name = "guest-days",
     .help = "How long a guest may be idle before they and their history are deleted.",
     .fallback = "180",
     .integer = &server_settings.guest_days,
     .minimum = 1,
     .maximum = 3650},
    {.name = "job-days",
     .help = "How long a finished lab job is kept after the last request for it. Evidence stays.",
     .fallback = "90",
     .integer = &server_settings.job_days,
     .minimum = 1,
     .maximum = 3650},
    {.name = "rate-limits",
     .help = "Limit sign-ups, sign-ins, lab jobs and the like. Turn off for benchmarks only.",
     .fallback = "on",
     .toggle = &server_settings.rate_limits},
    {.name = "secure-cookies",
     .help = "Have browsers send the cookie over HTTPS only, and keep to HTTPS.",
     .fallback = "off",
     .toggle = &server_settings.secure_cookies},
    {.name = "starter-bank",
     .help = "Load the exams and questions that come with Assay, keeping authors' edits.",
     .fallback = "off",
     .toggle = &server_settings.starter_bank},
    PRIVACY_SETTING(&server_settings.makes_private, &server_settings.sets_privacy),
    {0},
};
