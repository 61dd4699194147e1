apiVersion: v1
kind: Namespace
metadata:
  name: kindlab
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kindlab, namespace: kindlab}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: kindlab}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 10Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kindlab, namespace: kindlab}
spec:
  # The database has one writer. Sandboxes run on while the server is replaced.
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: kindlab}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kindlab}
      annotations: {sandbox-image: kindlab-sandbox}
    spec:
      serviceAccountName: kindlab
      enableServiceLinks: false # They would be KINDLAB_* variables.
      terminationGracePeriodSeconds: 120
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
      - name: kindlab
        image: kindlab
        envFrom:
        - configMapRef: {name: settings}
        - secretRef: {name: settings, optional: true}
        env:
        - name: KINDLAB_KUBERNETES_IMAGE
          valueFrom:
            fieldRef: {fieldPath: "metadata.annotations['sandbox-image']"}
        ports:
        - {name: web, containerPort: 8443}
        # The port is taken early, but /healthz is answered only once the sandboxes have been taken up.
        readinessProbe:
          httpGet: {scheme: HTTPS, port: web, path: /healthz}
          periodSeconds: 3
          timeoutSeconds: 10
        resources:
          requests: {cpu: 250m, memory: 512Mi}
          limits: {memory: 4Gi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
        - {name: data, mountPath: /data}
        - {name: tmp, mountPath: /tmp}
        - {name: tls, mountPath: /tls, readOnly: true}
        - {name: sandbox, mountPath: /sandbox, readOnly: true}
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
      - {name: tmp, emptyDir: {}}
      - {name: tls, secret: {secretName: tls}}
      - {name: sandbox, configMap: {name: sandbox}}
---
apiVersion: v1
kind: Service
metadata: {name: kindlab, namespace: kindlab}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local # Keeps each browser's address, which the limits on wrong passwords go by.
  selector: {app.kubernetes.io/name: kindlab}
  ports:
  - {name: https, port: 443, targetPort: web}
