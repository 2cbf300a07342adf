# What the lab is. The executable `run`, beside this file, measures it.
name: LAB_NAME
version: 1 # Raise it when params, arms, metrics or requires change, or `run` gives other numbers.
question: Does momentum make gradient descent reach a lower loss in the same number of steps?

# What a learner may change on the bench, and a question may set.
params:
  - name: steps
    help: How many updates each arm makes.
    type: integer
    default: 50
    minimum: 1
    maximum: 10000
  - name: learning_rate
    type: real
    default: 0.01
    minimum: 0.0001
    maximum: 1
  # - {name: optimizer, type: choice, choices: [adam, sgd]}

# The variants that it compares.
arms:
  - {name: plain, title: Plain SGD}
  - {name: momentum, title: Momentum 0.9}

# What it measures of each arm. A claim then reads: momentum.final_loss < plain.final_loss
metrics:
  - {name: final_loss}
  # - {name: step_time, unit: ms, needs_gpu: true}

time_limit_s: 300
memory_limit_mb: 4096
# requires: [gpu]
# install: "Install PyTorch for the runner's python3: pip install torch numpy"
