# The runner for NVIDIA GPUs, with the GPU check. The context is the project's root.

ARG CUDA_BUILD_BASE=nvidia/cuda:13.0.2-devel-ubuntu24.04
ARG CUDA_BASE=nvidia/cuda:13.0.2-runtime-ubuntu24.04

FROM ${CUDA_BUILD_BASE} AS build
WORKDIR /src
COPY .npmrc package.json package-lock.json ./
COPY scripts/lib/install.sh scripts/lib/
COPY docker/image/install-toolchain docker/image/
RUN docker/image/install-toolchain
COPY . .
RUN cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
 && ninja -C build assay assay-runner assay-lab assay-gpu-check assay-cuda \
 && docker/image/gather /out assay assay-runner assay-lab assay-gpu-check assay-cuda.so

FROM ${CUDA_BASE} AS runner
# Assay refuses any version but 0.7 and 0.8, and the newest is later than those.
ARG CUSPARSELT=libcusparselt0-cuda-13=0.8.1.1-1
ENV ASSAY_BACKEND=cuda ASSAY_HEALTH_FILE=/tmp/runner.alive \
    ASSAY_CUSPARSELT=/usr/local/lib/libcusparseLt.so.0 CUDA_CACHE_PATH=/tmp/cuda-cache
COPY --from=build /out/share /usr/local/share
COPY docker/image/install-runtime /usr/local/sbin/
# The package keeps its library in a folder that the loader does not search.
RUN install-runtime "${CUSPARSELT}" \
 && ln -s /usr/lib/*/libcusparseLt/*/libcusparseLt.so.0.*.*.* "${ASSAY_CUSPARSELT}" \
 && test -f "${ASSAY_CUSPARSELT}"
# For plug-in labs. With no packages, the image has no Python.
ARG PIP_PACKAGES
COPY docker/image/install-python /usr/local/sbin/
RUN install-python ${PIP_PACKAGES}
ENV PATH=/opt/venv/bin:${PATH}
COPY labs /usr/local/share/assay/labs
COPY --from=build /out/lib /usr/local/lib
COPY --from=build /out/bin /usr/local/bin
USER 10001:10001
HEALTHCHECK --interval=10s --start-period=1m CMD ["assay-runner", "health"]
# NVIDIA's entry point prints a banner on standard output.
ENTRYPOINT []
CMD ["assay-runner"]
