/* Ways in that need no token, only the database: for the first admin, the first runner, and an
 * admin who is locked out. */
#include <unistd.h>

#include "common/data_dir.h"
#include "common/file.h"
#include "common/log.h"
#include "common/stop_signal.h"
#include "core/base/text.h"
#include "server/accounts/tokens.h"
#include "server/accounts/users.h"
#include "server/ops/commands.h"
#include "server/ops/locate.h"
#include "server/ops/startup.h"
#include "server/rules/audit.h"
#include "server/rules/settings.h"

enum {
    PATIENCE_S = 30,
    RENEW_WITHIN_DAYS = 180,
};

static const char *role;
static const char *username;
static const char *token_file;
static int64_t token_days;
static const char *site_url;

typedef struct {
    TokenKind kind;
    const char *kept;   /* a token to keep, if it is still good */
    const char *secret; /* the outcome */
    Error refusal;      /* or why there is none */
} Grant;

static Row find_or_create(Db *db, const char *name) {
    user_create(db, name, NULL, role);
    return user_find_by_name(db, name);
}

static bool can_act(Row user, Error *refusal) {
    const char *name = row_text(user, "username");
    if (!text_equal(row_text(user, "role"), role)) {
        return error_set(refusal, "the user '%s' exists, but its role is not %s", name, role);
    }
    return !row_boolean(user, "suspended") ||
           error_set(refusal, "the user '%s' is suspended", name);
}

static void grant_token(Db *db, void *context) {
    Grant *grant = context;
    db_begin(db);
    Row user = find_or_create(db, username != NULL ? username : role);
    /* `assay up` asks for these at every start, so demoting `admin` must not stop the site. */
    for (int next = 2; user.found && !can_act(user, &grant->refusal); next++) {
        if (username != NULL) {
            return;
        }
        user = find_or_create(db, arena_printf(db_arena(db), "%s-%d", role, next));
    }
    if (grant->kept != NULL &&
        token_outlasts(db, grant->kept, row_text(user, "id"), RENEW_WITHIN_DAYS)) {
        grant->secret = grant->kept;
        return;
    }
    grant->secret = token_issue(db, row_text(user, "id"), grant->kind,
                                grant->kind == TOKEN_LINK ? LINK_DAYS : token_days, "assay-server")
                        .secret;
    audit_record(db, NULL, grant->kind == TOKEN_LINK ? "issue_sign_in_link" : "issue_token",
                 row_text(user, "username"), json_pack("{s:s}", "role", role));
}

static ExitCode run_grant(Arena *arena, Grant *grant) {
    Error error;
    if (username != NULL && !username_check(username, &error)) {
        return command_misuse("%s", error.message);
    }
    ExitCode located = locate_database(arena, false);
    if (located != EXIT_DONE) {
        return located;
    }
    log_start("assay-server");
    if (!startup_prepare(grant_token, grant, arena, PATIENCE_S, stop_signal_open(), &error)) {
        return command_fail("%s", error.message);
    }
    return grant->secret != NULL ? EXIT_DONE : command_fail("%s", grant->refusal.message);
}

static ExitCode print_token(Arena *arena, const Strings *operands) {
    (void)operands;
    Error error;
    Grant grant = {.kind = TOKEN_PROGRAM};
    if (token_file != NULL && access(token_file, F_OK) == 0) {
        grant.kept = file_read_line(arena, token_file, &error);
    }
    ExitCode code = run_grant(arena, &grant);
    if (code != EXIT_DONE) {
        return code;
    }
    if (token_file == NULL) {
        puts(grant.secret);
    } else if (!file_write_secret(arena, token_file, grant.secret, &error)) {
        return command_fail("%s", error.message);
    }
    return EXIT_DONE;
}

static ExitCode print_sign_in_link(Arena *arena, const Strings *operands) {
    (void)operands;
    Grant grant = {.kind = TOKEN_LINK};
    ExitCode code = run_grant(arena, &grant);
    if (code == EXIT_DONE) {
        site_url = site_url != NULL ? site_url : server_settings.public_url;
        site_url = site_url != NULL ? site_url : "http://127.0.0.1:8080";
        /* In the fragment, which a browser sends to no server and so to no log. */
        printf("%s%ssign-in#link=%s\n", site_url, text_ends_with(site_url, "/") ? "" : "/",
               grant.secret);
    }
    return code;
}

static const Setting account_settings[] = {
    {.name = "role",
     .help = "The account's role.",
     .fallback = "admin",
     .flag_only = true,
     .choices = (const char *const[]){"learner", "author", "admin", "runner", NULL},
     .text = &role},
    {.name = "user",
     .placeholder = "NAME",
     .help = "The account, which is made if it is missing. By default it is named for its role, "
             "with a number if that account is suspended or has another role.",
     .flag_only = true,
     .text = &username},
    {0},
};

static const Setting token_settings[] = {
    {.name = "file",
     .placeholder = "PATH",
     .help = "Keep the token in this file, with mode 0600. One that is there already stays, if it "
             "has half a year left.",
     .flag_only = true,
     .check = setting_check_writable,
     .text = &token_file},
    {.name = "days",
     .help = "How long a new token lasts.",
     .fallback = "365",
     .flag_only = true,
     .integer = &token_days,
     .minimum = 1,
     .maximum = 3650},
    {0},
};

static const Setting link_settings[] = {
    {.name = "url",
     .placeholder = "URL",
     .help = "Where a browser finds the site. Default: the public URL, or http://127.0.0.1:8080.",
     .flag_only = true,
     .check = setting_check_origin,
     .text = &site_url},
    {0},
};

const Command token_command = {
    .name = "token",
    .summary = "Issues a token for a program.",
    .example = "assay-server token --role runner --file runner.token",
    .settings = {account_settings, token_settings, database_settings, data_dir_settings,
                 log_settings},
    .run = print_token,
};

const Command sign_in_link_command = {
    .name = "sign-in-link",
    .summary = "Prints a link that signs a browser in, once, within a day.",
    .example = "assay-server sign-in-link --url https://assay.example.org",
    .settings = {account_settings, link_settings, address_settings, database_settings,
                 data_dir_settings, log_settings},
    .run = print_sign_in_link,
};
