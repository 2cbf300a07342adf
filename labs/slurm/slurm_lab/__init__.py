"""Runs fixed scenarios on a real, private Slurm that has pretend GPUs."""
