#include "common/setting.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/file.h"
#include "core/base/text.h"

static const char an_origin[] = "http:// or https:// and a host, with no path";
static const char a_readable_file[] = "a file that can be read";
static const char a_writable_file[] = "a file that can be written, in a folder that exists";
static const char a_program[] = "a program that can be run";
static const char a_folder[] = "a folder, or a place where one can be made";
static const char a_name[] = "1 to 200 characters";

static char *variable_name(Arena *arena, const Setting *setting) {
    char *name = arena_printf(arena, "ASSAY_%s", setting->name);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
    }
    return name;
}

static Strings list_choices(Arena *arena, const Setting *setting) {
    Strings choices = {0};
    for (const char *const *choice = setting->choices; *choice != NULL; choice++) {
        strings_add(arena, &choices, *choice);
    }
    return choices;
}

static bool store_toggle(bool *toggle, const char *value, Error *error) {
    static const char *const spellings[][2] = {
        {"off", "on"}, {"false", "true"}, {"no", "yes"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        *toggle = text_equal(value, spellings[i][1]);
        if (*toggle || text_equal(value, spellings[i][0])) {
            return true;
        }
    }
    return error_set(error, "must be on or off, not '%s'", value);
}

bool setting_store(Arena *arena, const Setting *setting, const char *value, Error *error) {
    if (setting->was_given != NULL) {
        *setting->was_given = true;
    }
    if (setting->toggle != NULL) {
        return store_toggle(setting->toggle, value, error);
    }
    if (setting->repeated != NULL) {
        strings_add(arena, setting->repeated, value);
        return true;
    }
    if (setting->integer != NULL) {
        return (text_to_integer(value, setting->integer) && *setting->integer >= setting->minimum &&
                *setting->integer <= setting->maximum) ||
               error_set(error, "must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                         setting->minimum, setting->maximum, value);
    }
    if (setting->choices != NULL) {
        Strings choices = list_choices(arena, setting);
        if (!strings_contain(&choices, value)) {
            return error_set(error, "must be one of %s, not '%s'",
                             strings_join(arena, &choices, ", "), value);
        }
    }
    *setting->text = value;
    return setting->check == NULL || setting->check(arena, setting->text, error);
}

/* Where the name or bracketed IPv6 address at `host` ends. */
static const char *skip_host(const char *host) {
    if (*host == '[') {
        const char *close = host + 1 + strspn(host + 1, "0123456789abcdefABCDEF:.");
        return *close == ']' && close > host + 1 ? close + 1 : host;
    }
    while (isalnum((unsigned char)*host) || (*host != '\0' && strchr(".-_", *host) != NULL)) {
        host++;
    }
    return host;
}

/* Where the ":PORT" at `colon` ends, or `colon` if there is no valid one. */
static const char *skip_port(const char *colon) {
    char *end = NULL;
    long port = *colon == ':' && isdigit((unsigned char)colon[1]) ? strtol(colon + 1, &end, 10) : 0;
    return port >= 1 && port <= UINT16_MAX ? end : colon;
}

bool setting_check_origin(Arena *arena, const char **value, Error *error) {
    const char *host = text_starts_with(*value, "https://")  ? *value + strlen("https://")
                       : text_starts_with(*value, "http://") ? *value + strlen("http://")
                                                             : "";
    const char *host_end = skip_host(host);
    const char *end = skip_port(host_end);
    if (host_end == host || (*end != '\0' && !text_equal(end, "/"))) {
        /* The value is not repeated, as it may hold a password. */
        return error_set(error, "must be %s, such as https://assay.example.org", an_origin);
    }
    *value = arena_copy_bytes(arena, *value, (size_t)(end - *value));
    return true;
}

static bool is_usable_file(const char *path, int use) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) && access(path, use) == 0;
}

bool setting_check_readable(Arena *arena, const char **value, Error *error) {
    (void)arena;
    return is_usable_file(*value, R_OK) ||
           error_set(error, "must name %s, not '%s'", a_readable_file, *value);
}

bool setting_check_runnable(Arena *arena, const char **value, Error *error) {
    (void)arena;
    return is_usable_file(*value, X_OK) ||
           error_set(error, "must name %s, not '%s'", a_program, *value);
}

bool setting_check_writable(Arena *arena, const char **value, Error *error) {
    bool can_make = access(*value, F_OK) != 0 && errno == ENOENT &&
                    access(dirname(arena_copy(arena, *value)), W_OK) == 0;
    return can_make || is_usable_file(*value, W_OK) ||
           error_set(error, "must name %s, not '%s'", a_writable_file, *value);
}

bool setting_check_folder(Arena *arena, const char **value, Error *error) {
    (void)arena;
    struct stat status;
    return (stat(*value, &status) == 0 ? S_ISDIR(status.st_mode) : errno == ENOENT) ||
           error_set(error, "must name %s, not '%s'", a_folder, *value);
}

bool setting_check_name(Arena *arena, const char **value, Error *error) {
    (void)arena;
    return (**value != '\0' && text_count_characters(*value) <= 200) ||
           error_set(error, "must have %s", a_name);
}

/* An empty variable counts as unset, as it does in a Compose file. */
static const char *read_variable(Arena *arena, const char *name) {
    const char *value = getenv(name);
    /* A copy, since a program that runs labs wipes the secrets that it began with. */
    return value != NULL && *value != '\0' ? arena_copy(arena, value) : NULL;
}

bool setting_load(Arena *arena, const Setting *setting, Error *error) {
    if (setting->fallback != NULL && !setting_store(arena, setting, setting->fallback, error)) {
        return error_wrap(error, "the default of --%s", setting->name);
    }
    if (setting->flag_only) {
        return true;
    }
    const char *variable = variable_name(arena, setting);
    const char *value = read_variable(arena, variable);
    const char *path = read_variable(arena, arena_printf(arena, "%s_FILE", variable));
    if (value == NULL && setting->secret && path != NULL) {
        value = file_read_line(arena, path, error);
        if (value == NULL) {
            return error_wrap(error, "%s_FILE must name %s", variable, a_readable_file);
        }
    }
    return value == NULL || setting_store(arena, setting, value, error) ||
           error_set(error, "%s %s", variable, error->message);
}

/* What a flag's heading does not show of the values that it takes, or NULL. */
static const char *describe_allowed(Arena *arena, const Setting *setting) {
    static const struct {
        bool (*check)(Arena *arena, const char **value, Error *error);
        const char *allowed;
    } checks[] = {
        {setting_check_origin, an_origin},   {setting_check_readable, a_readable_file},
        {setting_check_runnable, a_program}, {setting_check_writable, a_writable_file},
        {setting_check_folder, a_folder},    {setting_check_name, a_name},
    };
    if (setting->integer != NULL) {
        return arena_printf(arena, "%" PRId64 " to %" PRId64, setting->minimum, setting->maximum);
    }
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].check == setting->check) {
            return checks[i].allowed;
        }
    }
    return NULL;
}

void setting_print_help(Arena *arena, const Setting *setting, FILE *output) {
    const char *value = setting->placeholder;
    if (setting->choices != NULL) {
        Strings choices = list_choices(arena, setting);
        value = strings_join(arena, &choices, "|");
    } else if (setting->toggle != NULL) {
        value = setting->fallback != NULL || setting->was_given != NULL ? "on|off" : NULL;
    } else if (value == NULL) {
        value = setting->integer != NULL ? "N" : "VALUE";
    }
    fprintf(output, "  --%s%s%s", setting->name, value != NULL ? " " : "",
            value != NULL ? value : "");
    if (!setting->flag_only) {
        const char *variable = variable_name(arena, setting);
        fprintf(output, "  (%s%s)", variable,
                setting->secret ? arena_printf(arena, ", %s_FILE", variable) : "");
    }
    fprintf(output, "\n      %s%s", setting->help, text_ends_with(setting->help, ".") ? "" : ".");
    if (setting->fallback != NULL) {
        fprintf(output, " Default: %s.", setting->fallback);
    }
    const char *allowed = describe_allowed(arena, setting);
    if (allowed != NULL) {
        fprintf(output, " Allowed: %s.", allowed);
    }
    fputc('\n', output);
}
