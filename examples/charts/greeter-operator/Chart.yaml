apiVersion: v2
name: greeter-operator
description: Brings the Greeter kind.
version: 0.4.0
