apiVersion: v2
name: gateway-controller
version: 2.4.0
