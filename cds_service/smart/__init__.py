"""The review app: a SMART on FHIR app in which attendings decide flagged orders.

Nothing is imported here, because the service's settings import `smart.settings`.
"""
