#include "server/rules/secrecy.h"

#include "server/http/problem.h"

bool secrecy_allows(Request *request, Row row, Reply *refusal) {
    const char *reason = row_text(row, "withheld_because");
    if (reason != NULL) {
        *refusal = problem(request, PROBLEM_IN_OPEN_MOCK, "%s", reason);
    }
    return reason == NULL;
}
