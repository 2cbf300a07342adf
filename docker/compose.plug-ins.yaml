# On top of compose.yaml, with or without compose.gpu.yaml: the runner has Python and PyTorch, and
# offers torch-amp and the labs in a folder of yours. docs/author/plug-in-labs.md is the guide.
services:
  runner:
    build:
      args:
        PIP_PACKAGES: ${PIP_PACKAGES:-torch numpy}
    environment:
      ASSAY_LABS_DIR: /labs:/usr/local/share/assay/labs/torch-amp
    shm_size: 1g # the workers of a DataLoader pass their batches through it
    volumes: ["${PLUG_INS_DIR:-./labs}:/labs:ro"]
