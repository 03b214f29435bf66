apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-runtimes
data:
  runtimes.yaml: |
    apiVersion: trainer.example/v1
    kind: TrainingRuntime
    metadata:
      name: single-node
    spec:
      nodes: 1
    {{- with .Values.runtimes.torchDistributed }}
    {{- if .enabled }}
    ---
    apiVersion: trainer.example/v1
    kind: TrainingRuntime
    metadata:
      name: torch-distributed
    spec:
      nodes: 2
      pod:
        restartPolicy: OnFailure
        containers:
          - name: node
            image: {{ .image }}
    {{- end }}
    {{- end }}
