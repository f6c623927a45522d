"""A stand-in EHR with synthetic patients. Only `mtb-audit demo` mounts it.

It reaches the hooks and the review app as a real EHR would, over HTTP.
"""
