# A runner that holds your plug-in labs. The context is a folder of them. RUNNER is assay-runner or
# assay-runner-cuda, built with the PIP_PACKAGES that they need.

ARG RUNNER=assay-runner

FROM ${RUNNER}
COPY --chown=10001:10001 . /labs
ENV ASSAY_LABS_DIR=/labs
