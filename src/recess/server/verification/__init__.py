"""Checks pupils' scores by replaying their records.

The `worker` takes each waiting record from the database, and has the `verifier` check
it in a `verifier_process`.
"""
