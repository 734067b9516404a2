"""Plays a schedule: here, in worker processes or on a cluster, and keeps its games."""
