API_VERSION = "v0.0.42"


def jobs_url(host):
    return f"{host}/slurm/{API_VERSION}/jobs"
