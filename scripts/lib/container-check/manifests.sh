# shellcheck shell=bash
# Gives the Compose files to Compose, and the manifests to a Kubernetes API server with no nodes.
source scripts/lib/container-check/common.sh

export KUBECONFIG=/run/cluster/config

# compose_has FILTER: jq's filter holds for the merged Compose files.
compose_has() {
  docker-compose config --format json | jq -e "$1"
}

start_cluster() {
  local folder=/run/cluster token
  mkdir "$folder"
  token=$(openssl rand -hex 16)
  echo "$token,check,check,system:masters" >"$folder/tokens"
  openssl genrsa -out "$folder/accounts.key" 2048
  ip address add 192.0.2.1/32 dev lo # it refuses to advertise loopback
  etcd --data-dir "$folder/etcd" &>"$store/etcd.log" &
  kube-apiserver --etcd-servers http://127.0.0.1:2379 --cert-dir "$folder" \
    --advertise-address 192.0.2.1 --service-cluster-ip-range 10.96.0.0/24 \
    --token-auth-file "$folder/tokens" --service-account-issuer check \
    --service-account-{key,signing-key}-file="$folder/accounts.key" &>"$store/kube-apiserver.log" &
  kubectl config set-cluster check --server https://192.0.2.1:6443 \
    --certificate-authority "$folder/apiserver.crt"
  kubectl config set-credentials check --token "$token"
  kubectl config set-context check --cluster check --user check
  kubectl config use-context check
  eventually kubectl get --raw /readyz
}

# admit_pod DEPLOYMENT [FILTER]: makes its pod as a controller would, changed by jq's filter.
admit_pod() {
  kubectl -n assay get deployment "$1" -o json |
    jq "{apiVersion: \"v1\", kind: \"Pod\", metadata: {name: \"$1\"}, spec: .spec.template.spec}
        | ${2:-.}" |
    kubectl -n assay create --dry-run=server -f -
}

# Compose names the database's image itself, and gives it to the build.
postgres=$(sed -n 's/^ARG POSTGRES_BASE=//p' docker/Dockerfile)
unset POSTGRES_BASE
enter_copy

check "Compose accepts its file, whose PostgreSQL is the Dockerfile's" \
  compose_has ".services.database.image == \"$postgres\""
check "only the proxy is open to the world, and neither it nor the runner can reach the database" \
  compose_has '.services | [.runner, .proxy | .networks | keys[]] - (.database.networks | keys)
    == ["default", "default"] and [del(.proxy)[].ports[]?.host_ip] == ["127.0.0.1"]'
sed -E 's/^#([A-Z])/\1/' .env.example >.env
check "Compose accepts every line of .env.example, which reserves a GPU and insists on it" \
  compose_has '.services | .proxy.scale == 1 and (.runner | .environment.ASSAY_BACKEND == "cuda"
    and .deploy.resources.reservations.devices[0].capabilities == ["gpu"])'
echo COMPOSE_FILE=compose.yaml:compose.gpu.yaml:compose.plug-ins.yaml >>.env
check "Compose accepts the file for plug-ins, which adds PyTorch and keeps the token's volume" \
  compose_has '.services.runner | .build.args.PIP_PACKAGES == "torch numpy"
    and ([.volumes[].target] | sort) == ["/labs", "/secrets/runner"]'

check "a Kubernetes API server starts" start_cluster
check "it accepts the manifests, with no unknown field and no warning" \
  kubectl apply --validate=strict --warnings-as-errors -k kubernetes
check "the ingress has the public URL's host" prints '^assay.example.org assay.example.org$' \
  kubectl -n assay get ingress assay -o 'jsonpath={.spec.rules[0].host} {.spec.tls[0].hosts[0]}'
kubectl -n assay create serviceaccount default >>"$log"
for deployment in server runner; do
  check "a $deployment's pod is admitted under the restricted policy" admit_pod "$deployment"
done
check "a pod that could be root is not" \
  refuses 'violates PodSecurity' admit_pod server 'del(.spec.securityContext)'

sed -i 's/^#patches:/patches:/' kubernetes/kustomization.yaml
check "it accepts the patch for NVIDIA's runtime" \
  kubectl apply --validate=strict --warnings-as-errors -k kubernetes
check "which gives the runner that class" prints '^nvidia$' \
  kubectl -n assay get deployment runner -o 'jsonpath={.spec.template.spec.runtimeClassName}'
