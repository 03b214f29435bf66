# The chart version of each release.
operator: 0.4.0
web: 1.2.0
