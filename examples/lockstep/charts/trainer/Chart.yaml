apiVersion: v2
name: trainer
version: 1.1.0
