cores: all
rerun-incomplete: true
# The default scheduler starts a solver between jobs, which takes longer than many jobs do.
scheduler: greedy
