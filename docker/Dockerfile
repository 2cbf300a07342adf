# The images that need no GPU: --target server, runner or proxy. The context is the project's root.

ARG BASE=debian:12.14-slim
# The server's backup programs are copied from here, so it must be on BASE's release of Debian.
ARG POSTGRES_BASE=postgres:15.18-bookworm
ARG CADDY_BASE=caddy:2.10.2-alpine

FROM ${BASE} AS toolchain
WORKDIR /src
COPY .npmrc package.json package-lock.json ./
COPY scripts/lib/install.sh scripts/lib/
COPY docker/image/install-toolchain docker/image/
RUN docker/image/install-toolchain

FROM toolchain AS build
COPY . .
RUN cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DASSAY_CUDA=OFF \
 && ninja -C build assay assay-server assay-runner assay-lab \
 && docker/image/gather /out/server assay assay-server \
 && docker/image/gather /out/runner assay assay-runner assay-lab

# Debian's package of these would bring Perl with it, and would not follow the database's version.
FROM ${POSTGRES_BASE} AS postgres-client
RUN mkdir -p /out/bin /out/lib \
 && cp /usr/lib/postgresql/*/bin/pg_dump /usr/lib/postgresql/*/bin/pg_restore \
       /usr/lib/postgresql/*/bin/psql /out/bin \
 && cp /usr/lib/*/libpq.so.5 /out/lib

FROM ${CADDY_BASE} AS proxy
COPY docker/image/Caddyfile /etc/caddy/Caddyfile
RUN chown -R 10001:10001 /data
ENV XDG_CONFIG_HOME=/tmp
USER 10001:10001
HEALTHCHECK --interval=10s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2020"]

FROM ${BASE} AS runner
COPY --from=build /out/runner/share /usr/local/share
COPY docker/image/install-runtime /usr/local/sbin/
RUN install-runtime
# For plug-in labs. With no packages, the image has no Python.
ARG PIP_PACKAGES
COPY docker/image/install-python /usr/local/sbin/
RUN install-python ${PIP_PACKAGES}
ENV PATH=/opt/venv/bin:${PATH}
COPY labs /usr/local/share/assay/labs
COPY --from=build /out/runner/bin /usr/local/bin
ENV ASSAY_BACKEND=cpu ASSAY_HEALTH_FILE=/tmp/runner.alive
USER 10001:10001
HEALTHCHECK --interval=10s --start-period=1m CMD ["assay-runner", "health"]
CMD ["assay-runner"]

FROM ${BASE} AS server
COPY --from=build /out/server/share /usr/local/share
COPY --from=postgres-client /out /usr/local
COPY docker/image/install-runtime /usr/local/sbin/
RUN install-runtime libreadline8
COPY --from=build /out/server/bin /usr/local/bin
COPY docker/image/assay-make-secrets docker/image/assay-make-accounts /usr/local/bin/
ENV ASSAY_HOST=0.0.0.0 ASSAY_URL=http://127.0.0.1:8080
USER 10001:10001
# Fails the build if POSTGRES_BASE's programs cannot run on BASE.
RUN pg_dump --version && pg_restore --version && psql --version
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=10m CMD ["assay", "health"]
CMD ["assay-server"]
