"""Stand-ins for the Gateway API's CRDs, written from its v1 specification.

They know only the fields and values that our routes use, so the API server refuses any other: look a new one up in the
specification before adding it here.
"""

GROUP = "gateway.networking.k8s.io"


def _object(required=(), rule=None, **properties):
    rules = {"x-kubernetes-validations": [{"rule": rule}]} if rule else {}
    return {"type": "object", "properties": properties, "required": list(required)} | rules


def _list(item, most=16):
    return {"type": "array", "items": item, "minItems": 1, "maxItems": most}


def _text(pattern):
    return {"type": "string", "pattern": f"^({pattern})$", "maxLength": 253}


_LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_NAME = _text(rf"{_LABEL}(\.{_LABEL})*")
_PORT = {"type": "integer", "minimum": 1, "maximum": 65535}
_PARENTS = _list(_object(["name"], name=_NAME, sectionName=_NAME))
_BACKENDS = _list(_object(["name", "port"], name=_NAME, port=_PORT))
_LISTENER = _object(
    ["name", "port", "protocol"],
    rule="has(self.tls) == (self.protocol == 'HTTPS')",
    name=_NAME,
    hostname=_NAME,
    port=_PORT,
    protocol=_text("HTTPS?"),
    tls=_object(["certificateRefs"], mode=_text("Terminate"), certificateRefs=_list(_object(["name"], name=_NAME))),
)
_GRPC_RULE = _object(
    matches=_list(_object(method=_object(["service"], service=_text(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)*")))),
    backendRefs=_BACKENDS,
)
_REDIRECT = _object(
    ["type", "requestRedirect"],
    type=_text("RequestRedirect"),
    requestRedirect=_object(scheme=_text("https?"), statusCode={"type": "integer", "enum": [301, 302]}),
)
_HTTP_RULE = _object(
    rule="!(has(self.filters) && has(self.backendRefs))",
    filters=_list(_REDIRECT, most=1),
    backendRefs=_BACKENDS,
    timeouts=_object(request=_text("([0-9]{1,5}(h|m|s|ms)){1,4}")),
)
_SPECS = {
    "Gateway": _object(
        ["gatewayClassName", "listeners"],
        gatewayClassName=_NAME,
        listeners=_list(_LISTENER) | {"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["name"]},
    ),
    "GRPCRoute": _object(parentRefs=_PARENTS, rules=_list(_GRPC_RULE)),
    "HTTPRoute": _object(parentRefs=_PARENTS, rules=_list(_HTTP_RULE)),
}

CRDS = [
    {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {
            "name": f"{kind.lower()}s.{GROUP}",
            "annotations": {"api-approved.kubernetes.io": "unapproved, a stand-in for tests"},
        },
        "spec": {
            "group": GROUP,
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": f"{kind.lower()}s"},
            "versions": [
                {
                    "name": "v1",
                    "served": True,
                    "storage": True,
                    "schema": {"openAPIV3Schema": _object(["spec"], spec=spec)},
                }
            ],
        },
    }
    for kind, spec in _SPECS.items()
]
