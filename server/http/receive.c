/* From libmicrohttpd's view of a request to a handler's. */
#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "common/clock.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "server/http/cost.h"
#include "server/http/exchange.h"
#include "server/http/problem.h"

/* A client that is still sending may never see a refusal, so this much is read and dropped. */
#define DRAIN_LIMIT ((int64_t)256 << 20)

static const char *header(const Exchange *exchange, const char *name) {
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* The server leaves escapes in place, so that "%2F" cannot split a segment nor "%00" end one. */
static const char *decode(Arena *arena, const char *text, size_t length) {
    char *decoded = arena_copy_bytes(arena, text, length);
    length = MHD_http_unescape(decoded);
    return text_valid_length(decoded, length) == length ? decoded : NULL;
}

static void refuse_encoding(Exchange *exchange, const char *part) {
    exchange->request.reply = problem(&exchange->request, PROBLEM_MALFORMED_REQUEST,
                                      "The %s is not valid UTF-8, or holds a NUL character.", part);
}

static void read_path(Exchange *exchange) {
    for (const char *rest = exchange->request.path; *rest == '/';) {
        size_t length = strcspn(++rest, "/");
        const char *segment = decode(exchange->arena, rest, length);
        if (segment == NULL) {
            refuse_encoding(exchange, "path");
            return;
        }
        if (length > 0) {
            strings_add(exchange->arena, &exchange->request.segments, segment);
        }
        rest += length;
    }
}

static enum MHD_Result read_argument(void *context, enum MHD_ValueKind kind, const char *key,
                                     const char *value) {
    (void)kind;
    Exchange *exchange = context;
    const char *name = decode(exchange->arena, key, strlen(key));
    const char *text = value != NULL ? decode(exchange->arena, value, strlen(value)) : "";
    if (name == NULL || text == NULL) {
        refuse_encoding(exchange, "query");
        return MHD_NO;
    }
    json_object_set_new(exchange->request.query, name, json_string(text));
    return MHD_YES;
}

static const char *copy_value(Exchange *exchange, enum MHD_ValueKind kind, const char *name) {
    const char *value = MHD_lookup_connection_value(exchange->connection, kind, name);
    if (value != NULL && text_valid_length(value, strlen(value)) != strlen(value)) {
        refuse_encoding(exchange, arena_printf(exchange->arena, "value of %s", name));
        return NULL;
    }
    return value != NULL ? arena_copy(exchange->arena, value) : NULL;
}

/* For a header that is only a hint, and so no reason to refuse a request. */
static const char *copy_repaired(Exchange *exchange, const char *name) {
    const char *value = header(exchange, name);
    if (value == NULL) {
        return NULL;
    }
    char *copy = arena_copy(exchange->arena, value);
    text_repair(copy);
    return copy;
}

static void read_headers(Exchange *exchange) {
    exchange->request.headers = (RequestHeaders){
        .authorization = copy_value(exchange, MHD_HEADER_KIND, "Authorization"),
        .session_cookie = copy_value(exchange, MHD_COOKIE_KIND, "assay_session"),
        .csrf = copy_value(exchange, MHD_HEADER_KIND, "X-Assay-CSRF"),
        .fetch_site = copy_value(exchange, MHD_HEADER_KIND, "Sec-Fetch-Site"),
        .origin = copy_value(exchange, MHD_HEADER_KIND, "Origin"),
        .host = copy_value(exchange, MHD_HEADER_KIND, "Host"),
        .idempotency_key = copy_value(exchange, MHD_HEADER_KIND, "Idempotency-Key"),
        .accept_encoding = copy_value(exchange, MHD_HEADER_KIND, "Accept-Encoding"),
        .user_agent = copy_repaired(exchange, "User-Agent"),
    };
}

/* A proxy may add a line of its own, and not to the client's. */
static enum MHD_Result gather_hops(void *hops, enum MHD_ValueKind kind, const char *key,
                                   const char *value) {
    (void)kind;
    if (strcasecmp(key, "X-Forwarded-For") == 0 && value != NULL) {
        buffer_printf(hops, ",%s", value);
    }
    return MHD_YES;
}

static void read_origin(Exchange *exchange, const Networks *proxies) {
    Request *request = &exchange->request;
    struct in6_addr client = origin_of_socket(
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr);
    if (networks_contain(proxies, client)) {
        Buffer hops = {0};
        MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, gather_hops, &hops);
        client = origin_find_client(exchange->arena, proxies, client, buffer_text(&hops));
        buffer_free(&hops);
        const char *host = copy_value(exchange, MHD_HEADER_KIND, "X-Forwarded-Host");
        request->headers.host = host != NULL ? host : request->headers.host;
        request->is_https = text_equal(header(exchange, "X-Forwarded-Proto"), "https");
    }
    request->address = origin_to_text(exchange->arena, client);
}

static enum MHD_Result count_framing(void *context, enum MHD_ValueKind kind, const char *key,
                                     const char *value) {
    (void)kind, (void)value;
    *(int *)context +=
        strcasecmp(key, "Content-Length") == 0 || strcasecmp(key, "Transfer-Encoding") == 0;
    return MHD_YES;
}

/* A proxy and this server could disagree on where such a request ends. */
static bool has_ambiguous_length(const Exchange *exchange) {
    int count = 0;
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, count_framing, &count);
    return count > 1;
}

static int64_t declared_length(const Exchange *exchange) {
    const char *text = header(exchange, "Content-Length");
    int64_t length = 0;
    return text == NULL || text_to_integer(text, &length) ? length : INT64_MAX;
}

static void find_route(Exchange *exchange, const Route *const *routes, const Route *fallback) {
    Request *request = &exchange->request;
    Strings methods = {0};
    if (route_match(routes, request, &methods)) {
        return;
    }
    if (methods.count > 0) {
        const char *allowed = strings_join(request->arena, &methods, ", ");
        exchange->request.reply =
            problem(request, PROBLEM_METHOD_NOT_ALLOWED, "This path takes %s, not %.20s.", allowed,
                    request->method);
        reply_add_header(request, &exchange->request.reply, "Allow", allowed);
    }
    request->route = fallback;
}

Reply exchange_body_too_large(Exchange *exchange) {
    return problem(&exchange->request, PROBLEM_BODY_TOO_LARGE,
                   "The body is larger than this route's limit of %zu bytes.",
                   exchange->body_limit);
}

Exchange *exchange_receive(struct MHD_Connection *connection, const char *method, const char *path,
                           const LoopOptions *options) {
    Arena *arena = arena_create();
    Exchange *exchange = ARENA_NEW(arena, Exchange);
    Request *request = &exchange->request;
    exchange->arena = arena;
    exchange->connection = connection;
    exchange->received_at = clock_seconds();

    unsigned char id[(sizeof request->id - 1) / 2];
    randombytes_buf(id, sizeof id);
    sodium_bin2hex(request->id, sizeof request->id, id, sizeof id);
    request->arena = arena_create();
    request->method = text_equal(method, "HEAD") ? "GET" : arena_copy(arena, method);
    request->path = arena_copy(arena, path);
    request->query = arena_json(arena, json_object());
    read_path(exchange);
    read_headers(exchange);
    read_origin(exchange, &options->proxies);
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, read_argument, exchange);
    if (has_ambiguous_length(exchange)) {
        exchange->request.reply =
            problem(request, PROBLEM_MALFORMED_REQUEST,
                    "Send one Content-Length or one Transfer-Encoding, not several.");
    }
    if (exchange->request.reply.status == 0) {
        find_route(exchange, options->routes, options->fallback);
        request->cost = cost_estimate(request);
        size_t limit = request->route->body_limit;
        exchange->body_limit = limit > 0 ? limit : DEFAULT_BODY_LIMIT;
    }
    if (exchange->request.reply.status == 0 &&
        declared_length(exchange) > (int64_t)exchange->body_limit) {
        exchange->request.reply = exchange_body_too_large(exchange);
    }
    return exchange;
}

bool exchange_should_refuse_early(const Exchange *exchange) {
    return exchange->request.reply.status != 0 &&
           (header(exchange, "Expect") != NULL || declared_length(exchange) > DRAIN_LIMIT ||
            has_ambiguous_length(exchange));
}

void exchange_destroy(Exchange *exchange) {
    buffer_free(&exchange->request.body);
    arena_destroy(exchange->request.arena);
    arena_destroy(exchange->arena);
}
