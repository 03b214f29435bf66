module example.com/gateway-controller

require sigs.k8s.io/gateway-api v1.4.0
