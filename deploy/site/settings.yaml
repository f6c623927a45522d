# Replace every example.org address and the attendings. docs/settings.md lists all settings.
# The database and silent mode come from the environment, in Compose and in Kubernetes.
host: 0.0.0.0
public_url: https://audit.example.org

# A site's own files go beside this one:
# policy: policy.yaml
# packs: [pack.yaml]

clients:
  - id: hospital
    fhir_servers: [https://ehr.example.org/fhir]
    hooks:
      issuer: https://ehr.example.org
      jwks_url: https://ehr.example.org/jwks
    api:
      issuer: https://login.example.org
      jwks_url: https://login.example.org/jwks
      audience: https://audit.example.org/fhir
    attendings: [Practitioner/example]
    smart:
      client_id: mtb-audit
      frame_ancestors: [https://ehr.example.org]
