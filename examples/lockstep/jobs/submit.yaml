method: POST
path: /slurm/v0.0.42/job/submit
body:
  job:
    script: srun hostname
