# shellcheck shell=bash
# Follows docs/operator/deployment.md with the Compose file's services: start, sign in, TLS,
# back up, lose it all, and restore.
source scripts/lib/container-check/services.sh

account='{"username": "learner", "password": "a long enough password"}'
site=http://127.0.0.1:8080
curl_flags=(--silent --show-error --fail-with-body --max-time 120 --noproxy '*')

get() {
  curl "${curl_flags[@]}" "$site$1" "${@:2}"
}

post() {
  get "$1" --header 'Content-Type: application/json' --data "$2" "${@:3}"
}

# sign_in COMMAND...: uses the link that the command prints, and prints the reply with its headers.
sign_in() {
  local link
  link=$("$@" | grep -Eo "$site/sign-in#link=[[:graph:]]+") &&
    post /api/v1/sessions/from-link "{\"link\": \"${link#*=}\"}" --include --header "Origin: $site"
}

as_learner() {
  "$@" --header "Authorization: Bearer $learner"
}

# has_evidence QUESTION: answering it shows a lab's measurements.
has_evidence() {
  local answer
  answer=$(as_learner get "/api/v1/questions/$1" |
    jq '{version, options: [.options[:.choose][].id]}') &&
    as_learner post "/api/v1/questions/$1/answers" "$answer" |
    jq -e '.evidence | .state == "ready" and (.result.metrics | length) > 0'
}

# Sets `question` to one whose experiment the runner has finished.
find_evidence() {
  prints succeeded in_service server assay jobs --state succeeded --json || return
  for question in $(in_service server assay export --to json |
    jq -r '.questions | map(select(.lab)) | unique_by(.lab)[].id'); do
    has_evidence "$question" && return
  done
  return 1
}

is_confined() {
  local process=/proc/${running[$1]}
  grep -E '^Uid:\s[1-9]' "$process/status" && grep -E '^CapEff:\s0+$' "$process/status" &&
    grep -E '^\S+ / \S+ ro,' "$process/mounts"
}

doctor_beside_runner() {
  in_service runner env "ASSAY_TOKEN=$(in_service server cat /secrets/admin/token)" assay doctor
}

guess_from() {
  post /api/v1/sessions '{"username": "admin", "password": "not the password"}' --interface "$@"
}

visitors_are_told_apart() {
  ip address add 192.0.2.1/32 dev lo
  ip address add 192.0.2.2/32 dev lo
  for _ in {1..12}; do guess_from 192.0.2.1 || true; done
  refuses 429 guess_from 192.0.2.1 &&
    refuses 429 guess_from 192.0.2.1 --header 'X-Forwarded-For: 192.0.2.3' &&
    refuses 401 guess_from 192.0.2.2
}

request_waits_for_server() {
  local request
  stop server
  get /healthz &
  request=$!
  start server
  wait "$request"
}

import_bank() {
  in_service server sh -c 'cat >/tmp/bank.yaml && assay import /tmp/bank.yaml' <bank.yaml &&
    in_service server assay export --to json | grep 'Was this question imported'
}

back_up() {
  in_service server assay-server backup - >assay.dump
}

restore() {
  stop server runner &&
    in_service server assay-server restore --replace - <assay.dump
}

database_password() {
  in_service server cat /secrets/database/password
}

check_plain_site() {
  check "with no .env, one 'up' makes every service healthy" up
  check "with no domain, there is no proxy" refuses '' is_running proxy
  check "the link in the log signs the admin in" \
    prints '"role": ?"admin"' sign_in service_log accounts
  learner=$(post /api/v1/guests '{}' | jq -r .token)
  check "a learner signs up" as_learner post /api/v1/users "$account"
  learner=$(post /api/v1/sessions "$account" | jq -r .token)
  check "a starter question gets its evidence from the runner" eventually find_evidence
  check "the doctor finds the runner" prints '1 on a CPU' in_service server assay doctor
  check "the doctor checks the labs beside the runner" prints 'they run here' doctor_beside_runner
  check "the runner has only its own secret" \
    test "$(in_service runner find /secrets -type f)" = /secrets/runner/token
}

check_tls() {
  local service
  # For this name Caddy is its own authority.
  printf '%s\n' SITE_DOMAIN=assay.localhost ASSAY_PRIVATE_BANK=on >.env
  site=https://assay.localhost
  check "with a domain in .env, 'up' adds the proxy" up
  in_service proxy cat /data/caddy/pki/authorities/local/root.crt >authority.crt
  curl_flags+=(--cacert authority.crt --connect-to ::127.0.0.1:)
  check "the site is served over TLS" eventually get /readyz
  check "its pages turn HSTS on" prints '^strict-transport-security' get / --include
  check "plain HTTP is redirected" \
    prints "Location: $site/" curl "${curl_flags[@]}" --include http://assay.localhost/
  check "a setting in .env reaches the server" refuses private_bank get /api/v1/exams
  check "a new link signs in, with a secure cookie" prints '^set-cookie:.*Secure' \
    sign_in in_service server assay-server sign-in-link
  check "a later start logs no link" refuses '' sign_in service_log accounts
  check "visitors have their own limits, and cannot choose their address" visitors_are_told_apart
  printf '%s\n' 'questions:' '  - stem: Was this question imported?' \
    '    options: [{text: It was, correct: true}, {text: It was not}]' >bank.yaml
  check "the server's 'assay' imports a file" import_bank
  check "a request waits while the server's port is closed" request_waits_for_server
  for service in database server runner proxy; do
    check "the $service is not root, and its root is read-only" is_confined "$service"
  done
}

check_restore() {
  local answers password
  answers=$(as_learner get /api/v1/me/answers)
  password=$(database_password)
  check "a backup is written" back_up
  check "a restore is refused while the server runs" refuses '[Ss]top' \
    in_service server assay-server restore --replace - <assay.dump
  check "every volume is deleted" destroy
  check "a new site starts" up
  in_service proxy cat /data/caddy/pki/authorities/local/root.crt >authority.crt
  check "it has another password" test "$(database_password)" != "$password"
  check "it does not know the learner" refuses invalid_token as_learner get /api/v1/me/answers
  check "the backup is restored" restore
  check "the restored site starts" up
  check "the learner's answers are back" test "$(as_learner get /api/v1/me/answers)" = "$answers"
  check "the evidence is back" has_evidence "$question"
  check "the admin and the runner have working tokens again" in_service server assay doctor
}

enter_copy
check_plain_site
check_tls
check_restore
