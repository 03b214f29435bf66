"""The CRD bundles to apply before the gateway controller's chart."""

BUNDLES = [
    "gateway-api-standard-v1.3.0.yaml",
    "gateway-controller-crds-v2.4.0.yaml",
]
