apiVersion: apps/v1
kind: Deployment
metadata:
  name: server
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: assay-server}
  # An old server goes only once a new one has been ready for a while.
  minReadySeconds: 10
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/name: assay-server}
    spec:
      automountServiceAccountToken: false
      # A Service named assay would otherwise set ASSAY_PORT.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 630 # the longest import
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: assay-server}
      containers:
        - name: server
          image: assay-server
          envFrom:
            - configMapRef: {name: server-settings}
          env:
            - {name: ASSAY_DATABASE_URL_FILE, value: /secrets/database/url}
          ports:
            - {name: http, containerPort: 8080}
          # This passes while the server waits for the database or migrates it.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          # SIGTERM closes the port, so it waits until the ingress has stopped sending requests.
          lifecycle:
            preStop:
              sleep: {seconds: 15}
          resources:
            requests: {cpu: 500m, memory: 512Mi}
            limits: {cpu: "4", memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: database, mountPath: /secrets/database, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: database
          secret: {secretName: assay-database, defaultMode: 0440}
        - name: tmp
          emptyDir: {sizeLimit: 2Gi} # large exports wait here to be downloaded
---
apiVersion: v1
kind: Service
metadata:
  name: server
spec:
  selector: {app.kubernetes.io/name: assay-server}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: server
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: assay-server}
