"""The choices of the parameter `study` in lab.yaml."""

from . import accounting, arrays, gpus, jobs, limits, nodes, preemption, queue

STUDIES = {
    "gres": gpus.GRES,
    "gres_setup": gpus.GRES_SETUP,
    "directives": gpus.DIRECTIVES,
    "launch": jobs.LAUNCH,
    "logout": jobs.LOGOUT,
    "signals": jobs.SIGNALS,
    "arrays": arrays.ARRAYS,
    "dependencies": arrays.DEPENDENCIES,
    "pending": queue.PENDING,
    "backfill": queue.BACKFILL,
    "qos_priority": queue.QOS_PRIORITY,
    "drain": nodes.DRAIN,
    "node_flags": nodes.NODE_FLAGS,
    "missing_gpu": nodes.MISSING_GPU,
    "preemption": preemption.MODES,
    "preemption_tiers": preemption.TIERS,
    "preemption_timers": preemption.TIMERS,
    "limits": limits.PARTITIONS,
    "user_limit": limits.USER_LIMIT,
    "group_limit": limits.GROUP_LIMIT,
    "enforcement": limits.ENFORCEMENT,
    "gpu_accounting": accounting.GPU_ACCOUNTING,
    "billing": accounting.BILLING,
}
