/* What to study today: how to share a learner's time between reviews and unseen questions. */
#pragma once

#include "core/base/list.h"

enum {
    PLAN_SECONDS_PER_QUESTION = 90, /* to answer it and read its breakdown */
    PLAN_REVIEW_DAYS = 3,           /* before the exam, in which reviews come before all else */
};

typedef struct {
    size_t places; /* in a mock; that many questions are kept unseen */
    double mastery;
    size_t unseen;
    size_t chosen; /* set by plan_day */
} PlanDomain;

typedef struct {
    size_t minutes;
    size_t answered; /* today already */
    int days_left;   /* until the exam; negative if there is no date, or it has passed */
    size_t due;      /* and not answered today */
    LIST(PlanDomain) domains;
} StudyDay;

typedef struct {
    size_t target; /* questions in the whole day */
    size_t reviews;
    size_t unseen;
} Plan;

/* Reviews and unseen questions get half each, and either takes up what the other leaves. The unseen
 * are shared among domains by the marks that a mock would now lose in each. */
Plan plan_day(StudyDay *day);

/* How many questions fill that many minutes. */
size_t plan_target(size_t minutes);
