# docs/operator/deployment.md is the guide. Set the images and the public URL here.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: assay

images:
  - {name: assay-server, newName: registry.example.org/assay-server, newTag: 0.1.0}
  - {name: assay-runner-cuda, newName: registry.example.org/assay-runner-cuda, newTag: 0.1.0}

configMapGenerator:
  - name: server-settings
    literals:
      - ASSAY_PUBLIC_URL=https://assay.example.org
      # The addresses that the ingress controller's pods can have.
      - ASSAY_TRUSTED_PROXIES=10.0.0.0/8
      - ASSAY_STARTER_BANK=on

resources:
  - namespace.yaml
  - server.yaml
  - ingress.yaml
  - runner.yaml

# Uncomment this where NVIDIA's container runtime is not the nodes' default, as on k3s.
#patches: [{path: nvidia-runtime.yaml}]

# The ingress takes its host from the public URL.
replacements:
  - source:
      kind: ConfigMap
      name: server-settings
      fieldPath: data.ASSAY_PUBLIC_URL
      options: {delimiter: /, index: 2}
    targets:
      - select: {kind: Ingress}
        fieldPaths: [spec.rules.0.host, spec.tls.0.hosts.0]
