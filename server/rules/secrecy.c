#include "server/rules/secrecy.h"

#include "server/http/problem.h"

Reply secrecy_refusal(Request *request) {
    return problem(request, PROBLEM_IN_OPEN_MOCK,
                   "This question is in a mock exam that you have open. Finish or discard that "
                   "first.");
}
