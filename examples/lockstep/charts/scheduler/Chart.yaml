apiVersion: v2
name: scheduler
version: 0.3.0
