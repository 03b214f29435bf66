releases:
  - name: gateway-controller
    namespace: gateway
    chart: ./charts/gateway-controller
    version: 2.4.0
  - name: trainer
    namespace: training
    chart: ./charts/trainer
    version: 1.1.0
  - name: scheduler
    namespace: slurm
    chart: ./charts/scheduler
    version: 0.3.0
