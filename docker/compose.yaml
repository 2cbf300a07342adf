# A whole site on one machine. docs/operator/deployment.md is the guide, and .env.example has the
# choices.
name: assay

x-confined: &confined
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 20m, max-file: "5"}

# These images are built here. One of the same name in a registry would be a stranger's.
x-built: &built
  <<: *confined
  pull_policy: never

x-settings: &settings
  - {path: .env, required: false}

x-site: &site
  ASSAY_DATABASE_URL_FILE: /secrets/database/url
  # The one given, or else the domain's, or else this machine's own.
  ASSAY_PUBLIC_URL: ${ASSAY_PUBLIC_URL:-${SITE_DOMAIN:+https://}${SITE_DOMAIN:-http://127.0.0.1:${SITE_PORT:-8080}}}

services:
  secrets:
    <<: *built
    image: assay-server
    command: [assay-make-secrets]
    healthcheck: {disable: true}
    network_mode: none
    volumes: [database-secret:/secrets/database]

  database:
    <<: *confined
    image: &postgres ${POSTGRES_BASE:-postgres:15.18-bookworm}
    restart: unless-stopped
    depends_on:
      secrets: {condition: service_completed_successfully}
    user: postgres
    group_add: ["10001"]
    environment:
      PGDATA: /var/lib/postgresql/data # from version 18 on, the default is outside the volume
      POSTGRES_USER: assay
      POSTGRES_PASSWORD_FILE: /secrets/database/password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8 --data-checksums
    healthcheck:
      # Over TCP, which stays closed until a new database has been set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=assay]
      interval: 5s
      start_period: 5m
    stop_grace_period: 1m
    shm_size: 256m
    tmpfs: ["/tmp:mode=1777", "/run/postgresql:mode=1777"]
    networks: [data]
    volumes:
      - database:/var/lib/postgresql/data
      - database-secret:/secrets/database:ro

  accounts:
    <<: *built
    image: assay-server
    command: [assay-make-accounts]
    depends_on:
      database: {condition: service_healthy}
    environment: *site
    healthcheck: {disable: true}
    networks: [data]
    volumes:
      - database-secret:/secrets/database:ro
      - admin-secret:/secrets/admin
      - runner-secret:/secrets/runner

  server:
    <<: *built
    image: assay-server
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: server
      args: {BASE: null, POSTGRES_BASE: *postgres}
    restart: unless-stopped
    depends_on:
      accounts: {condition: service_completed_successfully}
    env_file: *settings
    environment:
      <<: *site
      ASSAY_STARTER_BANK: ${ASSAY_STARTER_BANK:-on}
      # Docker's networks. Nothing else reaches the server, as long as its port is on loopback.
      ASSAY_TRUSTED_PROXIES: ${ASSAY_TRUSTED_PROXIES:-10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}
      ASSAY_TOKEN_FILE: /secrets/admin/token # for the `assay` command
    ports: ["127.0.0.1:${SITE_PORT:-8080}:8080"]
    stop_grace_period: 10m30s # the longest import
    networks: [default, data]
    volumes:
      - database-secret:/secrets/database:ro
      - admin-secret:/secrets/admin:ro

  runner:
    <<: *built
    image: assay-runner
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: runner
      args: [BASE]
    restart: unless-stopped
    depends_on:
      server: {condition: service_started}
    env_file: *settings
    environment:
      ASSAY_URL: http://server:8080
      ASSAY_TOKEN_FILE: /secrets/runner/token
    stop_grace_period: 30s
    volumes: [runner-secret:/secrets/runner:ro]

  proxy:
    <<: *built
    image: assay-proxy
    build:
      context: ..
      dockerfile: docker/Dockerfile
      target: proxy
      args: [CADDY_BASE]
    scale: 0${SITE_DOMAIN:+1} # one if there is a domain, else none
    restart: unless-stopped
    environment:
      SITE_DOMAIN: ${SITE_DOMAIN:-}
    # Caddy's program file is marked with this capability, and cannot be started without it.
    cap_add: [NET_BIND_SERVICE]
    sysctls: {net.ipv4.ip_unprivileged_port_start: 0}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [certificates:/data]

networks:
  data: {internal: true}

volumes:
  database:
  certificates:
  database-secret:
  admin-secret:
  runner-secret:
