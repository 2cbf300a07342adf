#include "gpu_runner/numerics/schedule.h"

double schedule_rate(const Schedule *schedule, int step) {
    double rise = step < schedule->warmup_steps ? (double)step / schedule->warmup_steps : 1;
    return schedule->peak * rise * (1 - (double)(step - 1) / schedule->steps);
}
