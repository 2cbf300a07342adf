name: slurm
version: 1
title: Slurm
question: What does a real Slurm do with these jobs, nodes and settings?
install: >-
  On Debian: apt-get install --no-install-recommends python3 bubblewrap iproute2 slurmctld slurmd
  slurm-client slurmdbd mariadb-server-core. Slurm's own services need not run.
keywords: [slurm, sbatch, srun, squeue, sinfo, scontrol, sacct]
time_limit_s: 300
memory_limit_mb: 1024

params:
  - name: study
    title: Study
    help: Which of the fixed scenarios Slurm runs.
    type: choice
    default: gres
    choices: [gres, gres_setup, directives, launch, logout, signals, arrays, dependencies, pending,
              backfill, qos_priority, drain, node_flags, missing_gpu, preemption, preemption_tiers,
              preemption_timers, limits, user_limit, group_limit, enforcement, gpu_accounting,
              billing]
    choice_titles:
      gres: How many GPUs does each option allocate?
      gres_setup: What must slurm.conf say about GPUs?
      directives: Which SBATCH lines are read?
      launch: How does a script reach its other nodes?
      logout: Which job outlives the login session?
      signals: Which signal warns of the time limit?
      arrays: What do an array's throttle and step do?
      dependencies: When does each dependency let a job start?
      pending: Why is a job pending?
      backfill: Which job does backfill start?
      qos_priority: What makes a QOS's priority count?
      drain: What happens to a drained node?
      node_flags: What puts an asterisk after a node's state?
      missing_gpu: What if a node reports too few GPUs?
      preemption: What does each PreemptMode do?
      preemption_tiers: What lets one partition preempt another?
      preemption_timers: How do the preemption timers differ?
      limits: Which partition's time limit applies?
      user_limit: How are each user's GPUs capped?
      group_limit: How are a partition's GPUs capped?
      enforcement: What makes an account's limit apply?
      gpu_accounting: What puts GPUs in a job's record?
      billing: How is a job's billing value found?

arms:
  - {name: gres, title: "--gres=gpu:4", study: gres}
  - {name: gpus, title: "--gpus=4", study: gres}
  - {name: gpus_per_node, title: "--gpus-per-node=4", study: gres}
  - {name: gpus_per_task, title: "--gpus-per-task=4", study: gres}

  - {name: both_entries, title: "GresTypes=gpu and Gres=gpu:8", study: gres_setup}
  - {name: types_only, title: GresTypes=gpu alone, study: gres_setup}
  - {name: count_only, title: "Gres=gpu:8 alone", study: gres_setup}
  - {name: types_and_feature, title: GresTypes=gpu and Features=gpu, study: gres_setup}

  - {name: late_request, title: Request after a command, study: directives}
  - {name: early_request, title: Request before any command, study: directives}
  - {name: repeated_request, title: "Late request, repeated by srun", study: directives}
  - {name: exported_variable, title: "Late request, variable exported", study: directives}
  - {name: typed_request, title: Late request with a GPU type, study: directives}

  - {name: no_launcher, title: Script with no srun, study: launch}
  - {name: launched_by_srun, title: Script with srun, study: launch}
  - {name: more_tasks, title: Script with --ntasks=32, study: launch}
  - {name: exclusive, title: Script with --exclusive, study: launch}

  - {name: with_sbatch, title: sbatch, study: logout}
  - {name: with_srun, title: srun, study: logout}
  - {name: with_salloc, title: salloc, study: logout}
  - {name: with_squeue, title: squeue, study: logout}

  - {name: signal_300, title: "--signal=USR1@300", study: signals}
  - {name: signal_default, title: "--signal=USR1", study: signals}
  - {name: signal_shell, title: "--signal=B:USR1@300", study: signals}
  - {name: requeue_option, title: "--requeue", study: signals}

  - {name: throttled, title: "--array=0-199%10", study: arrays}
  - {name: stepped, title: "--array=0-199:10", study: arrays}
  - {name: ten_gpus, title: "--array=0-199 --gpus=10", study: arrays}
  - {name: ten_tasks, title: "--array=0-199 --ntasks=10", study: arrays}

  - {name: aftercorr, title: aftercorr, study: dependencies}
  - {name: afterok, title: afterok, study: dependencies}
  - {name: afterany, title: afterany, study: dependencies}
  - {name: after, title: after, study: dependencies}

  - {name: reason_resources, title: Job with the reason Resources, study: pending}
  - {name: reason_priority, title: Job with the reason Priority, study: pending}

  - {name: small_but_long, title: One node for four hours, study: backfill}
  - {name: fits_the_gap, title: Two nodes for two hours, study: backfill}
  - {name: short_but_wide, title: Three nodes for 30 minutes, study: backfill}
  - {name: generous_limit, title: One node for a day, study: backfill}

  - {name: qos_weight, title: PriorityWeightQOS=1000, study: qos_priority}
  - {name: higher_qos, title: QOS priority of 20000, study: qos_priority}
  - {name: partition_qos, title: QOS on the partition, study: qos_priority}
  - {name: basic_priority, title: priority/basic, study: qos_priority}

  - {name: draining, title: Node in the state drng, study: drain}
  - {name: drained, title: Node in the state drain, study: drain}
  - {name: idle, title: Node in the state idle, study: drain}
  - {name: resumed, title: Resumed node, study: drain}

  - {name: silent_node, title: Node with no slurmd, study: node_flags}
  - {name: reserved_node, title: Node under maintenance, study: node_flags}
  - {name: powered_down_node, title: Powered-down node, study: node_flags}
  - {name: default_node, title: Node in the default partition, study: node_flags}

  - {name: seven_gpus, title: Node with seven GPUs, study: missing_gpu}
  - {name: eight_gpus, title: Node with eight GPUs, study: missing_gpu}

  - {name: requeue, title: REQUEUE, study: preemption}
  - {name: cancel, title: CANCEL, study: preemption}
  - {name: suspend, title: "SUSPEND,GANG", study: preemption}
  - {name: gang, title: GANG, study: preemption}

  - {name: higher_factor, title: Higher PriorityJobFactor, study: preemption_tiers}
  - {name: higher_tier, title: Higher PriorityTier, study: preemption_tiers}
  - {name: no_grace, title: GraceTime=0, study: preemption_tiers}

  - {name: exempt_time, title: PreemptExemptTime, study: preemption_timers}
  - {name: grace_time, title: GraceTime, study: preemption_timers}
  - {name: max_wall, title: MaxWall, study: preemption_timers}
  - {name: time_min, title: "--time-min", study: preemption_timers}

  - {name: overlapping, title: Overlapping partitions, study: limits}
  - {name: split, title: Split partitions, study: limits}
  - {name: hour_in_debug, title: One-hour job in debug, study: limits}
  - {name: hour_in_train, title: One-hour job in train, study: limits}

  - {name: denying_8, title: 8 GPUs with DenyOnLimit, study: user_limit}
  - {name: denying_24, title: 24 GPUs with DenyOnLimit, study: user_limit}
  - {name: lenient_8, title: 8 GPUs without the flag, study: user_limit}
  - {name: lenient_24, title: 24 GPUs without the flag, study: user_limit}

  - {name: floating, title: All nodes and GrpTRES, study: group_limit}
  - {name: two_nodes, title: Two listed nodes, study: group_limit}
  - {name: max_nodes, title: All nodes and MaxNodes=2, study: group_limit}

  - {name: enforce_limits, title: Enforcing limits, study: enforcement}
  - {name: enforce_qos, title: Enforcing qos, study: enforcement}
  - {name: gpu_priority, title: GPU weight in priority, study: enforcement}

  - {name: gpus_tracked, title: AccountingStorageTRES, study: gpu_accounting}
  - {name: gpus_schedulable, title: GresTypes alone, study: gpu_accounting}
  - {name: limits_enforced, title: AccountingStorageEnforce, study: gpu_accounting}

  - {name: weighted, title: Billing weights, study: billing}
  - {name: largest_term, title: Billing weights and MAX_TRES, study: billing}
  - {name: unweighted, title: No billing weights, study: billing}

metrics:
  - name: gpus
    title: Number of GPUs held
    arms: [gres, gpus, gpus_per_node, gpus_per_task, both_entries, types_only, count_only,
           types_and_feature, late_request, early_request, repeated_request, exported_variable,
           typed_request, throttled, stepped, ten_gpus, ten_tasks, hour_in_debug, hour_in_train,
           denying_8, denying_24, lenient_8, lenient_24, floating, two_nodes, max_nodes,
           enforce_limits, enforce_qos, gpu_priority]
  - name: gpus_when_busy
    title: Number of GPUs held while two nodes are busy
    arms: [floating, two_nodes, max_nodes]
  - name: usable_gpus
    title: Number of GPUs that either queue can use
    arms: [overlapping, split]
  - name: urgent_gpus
    title: Number of GPUs that the urgent job gets
    arms: [requeue, cancel, suspend, gang, higher_factor, higher_tier, no_grace]
  - name: recorded_gpus
    title: Number of GPUs in the job's record
    arms: [gpus_tracked, gpus_schedulable, limits_enforced]
  - name: ranks
    title: Number of workers started
    arms: [no_launcher, launched_by_srun, more_tasks, exclusive]
  - name: runs
    title: Number of times that the script runs after logging out
    arms: [with_sbatch, with_srun, with_salloc, with_squeue]
  - name: warning
    title: Longest warning before the time limit
    unit: s
    arms: [signal_300, signal_default, signal_shell, requeue_option]
  - name: tasks
    title: Number of tasks in the array
    arms: [throttled, stepped, ten_gpus, ten_tasks]
  - name: running
    title: Number of jobs running
    arms: [throttled, stepped, ten_gpus, ten_tasks, small_but_long, fits_the_gap, short_but_wide,
           generous_limit, draining, drained, idle, resumed]
  - name: waiting
    title: Number of jobs waiting
    arms: [reason_resources, reason_priority, hour_in_debug, hour_in_train, denying_8, denying_24,
           lenient_8, lenient_24]
  - name: suspended
    title: Number of jobs suspended
    arms: [reason_resources, reason_priority]
  - name: rejected
    title: Number of jobs rejected
    arms: [hour_in_debug, hour_in_train, denying_8, denying_24, lenient_8, lenient_24]
  - name: jobs_ahead
    title: Number of other waiting jobs that start before it
    arms: [reason_resources, reason_priority, qos_weight, higher_qos, partition_qos, basic_priority]
  - name: due_starts
    title: Number of evaluations started for a trained model
    arms: [aftercorr, afterok, afterany, after]
  - name: undue_starts
    title: Number of evaluations started with no model
    arms: [aftercorr, afterok, afterany, after]
  - name: new_jobs
    title: Number of new jobs started
    arms: [draining, drained, idle, resumed, seven_gpus, eight_gpus]
  - name: drained
    title: Number of nodes drained
    arms: [seven_gpus, eight_gpus]
  - name: asterisks
    title: Number of asterisks after the state
    arms: [silent_node, reserved_node, powered_down_node, default_node]
  - name: survivors
    title: Number of low-priority jobs running afterwards
    arms: [requeue, cancel, suspend, gang]
  - name: exemption
    title: Time for which a job is exempt from preemption
    unit: minutes
    arms: [exempt_time, grace_time, max_wall, time_min]
  - name: chosen
    title: Number of new jobs chosen for preemption
    arms: [exempt_time, grace_time, max_wall, time_min]
  - name: billing
    title: Billing value
    arms: [weighted, largest_term, unweighted]
