apiVersion: trainer.example/v1
kind: TrainJob
metadata:
  name: mnist
spec:
  runtime: torch-distributed
  image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
