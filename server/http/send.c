/* From a handler's reply to libmicrohttpd's. */
#include <math.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/log.h"
#include "core/base/text.h"
#include "server/http/exchange.h"
#include "server/http/traffic.h"

#define FILE_PIECE_BYTES ((size_t)64 << 10)

static const Header on_every_reply[] = {
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
};

static void log_exchange(const Exchange *exchange, double seconds) {
    const Request *request = &exchange->request;
    /* Probes would drown the rest. The query is left out, as it holds what people search for. */
    bool is_probe = text_equal(request->path, "/healthz") || text_equal(request->path, "/readyz");
    log_event(is_probe ? LOG_DEBUG : LOG_INFO, "request", LOG_TEXT("request_id", request->id),
              LOG_TEXT("method", request->method), LOG_TEXT("path", request->path),
              LOG_NUMBER("status", exchange->request.reply.status),
              LOG_TEXT("code", exchange->request.reply.problem_code),
              LOG_TEXT("user", request->caller.user_id),
              LOG_NUMBER("ms", round(seconds * 1e4) / 10));
}

static ssize_t read_piece(void *file, uint64_t position, char *piece, size_t size) {
    ssize_t count = pread(*(const int *)file, piece, size, (off_t)position);
    return count > 0 ? count : MHD_CONTENT_READER_END_WITH_ERROR;
}

/* The body outlives the response: the exchange is destroyed only once that has been sent. */
static struct MHD_Response *create_response(const Reply *reply) {
    return memory_require(reply->file != NULL
                              ? MHD_create_response_from_callback(reply->length, FILE_PIECE_BYTES,
                                                                  read_piece, (void *)reply->file,
                                                                  NULL)
                              : MHD_create_response_from_buffer(reply->length, (void *)reply->body,
                                                                MHD_RESPMEM_PERSISTENT));
}

enum MHD_Result exchange_send(Exchange *exchange) {
    const Route *route = exchange->request.route;
    if (exchange->request.reply.status >= 400 && route != NULL && route->on_problem != NULL) {
        exchange->request.reply = route->on_problem(&exchange->request, exchange->request.reply);
    }
    const Reply *reply = &exchange->request.reply;
    double seconds = clock_seconds() - exchange->received_at;
    log_exchange(exchange, seconds);
    traffic_count(route, reply->status, seconds);
    struct MHD_Response *response = create_response(reply);
    if (reply->content_type != NULL) {
        MHD_add_response_header(response, "Content-Type", reply->content_type);
    }
    MHD_add_response_header(response, "Cache-Control",
                            reply->cache_control != NULL ? reply->cache_control : "no-store");
    MHD_add_response_header(response, "X-Request-Id", exchange->request.id);
    for (size_t i = 0; i < COUNT_OF(on_every_reply); i++) {
        MHD_add_response_header(response, on_every_reply[i].name, on_every_reply[i].value);
    }
    LIST_EACH (header, reply->headers) {
        MHD_add_response_header(response, header->name, header->value);
    }
    enum MHD_Result queued = MHD_queue_response(exchange->connection, reply->status, response);
    MHD_destroy_response(response);
    return queued;
}
