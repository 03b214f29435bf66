# Copied from the trainer chart, without the service account's token and without privilege escalation.
apiVersion: trainer.example/v1
kind: TrainingRuntime
metadata:
  name: torch-distributed
spec:
  nodes: 2
  pod:
    automountServiceAccountToken: false
    restartPolicy: OnFailure
    containers:
      - name: node
        image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
        securityContext:
          allowPrivilegeEscalation: false
