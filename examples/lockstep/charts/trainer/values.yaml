runtimes:
  torchDistributed:
    enabled: false
    image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
