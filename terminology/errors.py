"""The errors that a user can put right. Each message names the file or field and the cause.

MtbAuditError
├── ConfigurationError   a pack, policy, code list or setting is wrong
└── InputError           a chart, case or other input cannot be used
"""


class MtbAuditError(Exception):
    pass


class ConfigurationError(MtbAuditError):
    pass


class InputError(MtbAuditError):
    pass
