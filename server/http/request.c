#include "server/http/request.h"

#include "core/base/text.h"

bool request_is_read(const Request *request) {
    return text_equal(request->method, "GET");
}

bool request_is_by_author(const Request *request) {
    return (request->caller.role & AUTHORS) != 0;
}

const char *request_path_uuid(const Request *request) {
    return text_is_uuid(request->path_values[0]) ? request->path_values[0] : NULL;
}

const char *request_path_number(const Request *request) {
    int64_t number;
    return text_to_integer(request->path_values[0], &number) ? request->path_values[0] : NULL;
}
