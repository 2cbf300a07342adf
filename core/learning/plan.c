#include "core/learning/plan.h"

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Sainte-Laguë's highest averages. NULL if no domain has a question to spare. */
static PlanDomain *neediest_domain(const StudyDay *day) {
    PlanDomain *neediest = NULL;
    double most = -1;
    LIST_EACH (domain, day->domains) {
        double need =
            (double)domain->places * (1 - domain->mastery) / (double)(2 * domain->chosen + 1);
        if (domain->unseen > domain->places + domain->chosen && need > most) {
            neediest = domain;
            most = need;
        }
    }
    return neediest;
}

size_t plan_target(size_t minutes) {
    return (minutes * 60 + PLAN_SECONDS_PER_QUESTION - 1) / PLAN_SECONDS_PER_QUESTION;
}

Plan plan_day(StudyDay *day) {
    Plan plan = {.target = plan_target(day->minutes)};
    size_t room = plan.target - smaller(day->answered, plan.target);
    bool is_last_stretch = day->days_left >= 0 && day->days_left <= PLAN_REVIEW_DAYS;
    size_t room_for_unseen = room - smaller(day->due, is_last_stretch ? room : (room + 1) / 2);
    for (PlanDomain *domain;
         plan.unseen < room_for_unseen && (domain = neediest_domain(day)) != NULL; plan.unseen++) {
        domain->chosen++;
    }
    plan.reviews = smaller(day->due, room - plan.unseen);
    return plan;
}
