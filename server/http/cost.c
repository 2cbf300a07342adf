#include "server/http/cost.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "server/http/page.h"
#include "server/http/problem.h"

static bool is_search_or_long_page(const Request *request) {
    const char *words = json_member_text(request->query, "q");
    const char *limit = json_member_text(request->query, "limit");
    int64_t length;
    return (words != NULL && *words != '\0') ||
           (limit != NULL && text_to_integer(limit, &length) && length > PAGE_USUAL_LIMIT);
}

Cost cost_estimate(const Request *request) {
    Cost cost = request->route->cost;
    return cost == COST_USUAL && is_search_or_long_page(request) ? COST_GREAT : cost;
}

bool cost_admits(Request *request, int64_t questions, Reply *refusal) {
    if (questions <= COST_MANY_QUESTIONS || request->cost == COST_GREAT) {
        return true;
    }
    *refusal = problem(request, PROBLEM_OVERLOADED, "This request must wait in another lane.");
    refusal->hold.changes_lane = true;
    return false;
}
